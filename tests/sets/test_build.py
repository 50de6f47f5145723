import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from paper import page_texts

MANIFEST = """\
seed: con
defaults: {formats: [pdf, json]}
entries:
  hero: {kind: character, system: wyrd}
  cards: {kind: npc, system: enigma, count: 2, backs: long-edge}
"""
QUICK = MANIFEST.replace("[pdf, json]", "[json]")


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in Path(folder).rglob("*")
        if path.is_file()
    }


def built(messages):
    return set(re.findall(r"\] (\S+): built", messages))


def test_a_build_makes_an_index_and_two_files_that_print_everything(cli, monkeypatch):
    Path("handouts.yaml").write_text(MANIFEST + "  more: {kind: npc, system: wyrd, backs: short-edge}\n")
    monkeypatch.setenv("DICEPRESS_PAPER", "letter")
    assert cli("build", "--jobs", 1)[0] == 0
    files = tree("output")
    assert re.search(
        r'src="thumbnails/cards.png".*2 pages, double-sided', files["index.html"].decode(), re.DOTALL
    )
    assert page_texts(files["print-single-sided.pdf"]) == page_texts(files["hero.pdf"])
    assert ["flip on the long edge" in text for text in page_texts(files["print-double-sided.pdf"])] == [
        True,
        False,
    ] * 2
    assert "--paper" not in page_texts(files["hero.pdf"])[0]

    assert built(cli("build", "--jobs", 2, "--out", "two")[2]) == {"hero", "cards", "more"}
    assert built(cli("build", "--jobs", 2)[2]) == set()
    assert tree("output") == tree("two") == files


def test_only_what_changed_is_made_again(cli):
    Path("pack/wyrd").mkdir(parents=True)
    Path("look/enigma").mkdir(parents=True)
    Path("handouts.yaml").write_text(QUICK.replace("[json]", "[json], packs: [pack], templates: look"))
    cli("build", "--jobs", 1)

    def after(change):
        change()
        return built(cli("build", "--jobs", 1)[2])

    assert after(lambda: Path("pack/wyrd/bonds.yaml").write_text("- New.")) == {"hero"}
    assert after(lambda: Path("look/enigma/style.css").write_text("p { color: red }")) == {"cards"}
    assert after(Path("output/hero.json").unlink) == {"hero"}
    assert after(lambda: Path("output/cards.json").write_text("altered")) == {"cards"}


def test_adding_or_moving_an_entry_changes_no_other_and_only_our_files_are_deleted(cli):
    Path("handouts.yaml").write_text(QUICK)
    cli("build", "--jobs", 1)
    hero = Path("output/hero.json").read_bytes()
    Path("output/mine.json").write_text("mine")
    Path("handouts.yaml").write_text(
        QUICK.replace("  hero", "  new: {kind: npc, system: hm}\n  hero").partition("  cards")[0]
    )
    assert built(cli("build", "--jobs", 1)[2]) == {"new"}
    assert Path("output/hero.json").read_bytes() == hero
    assert sorted(path.name for path in Path("output").glob("*.json")) == [
        "hero.json",
        "mine.json",
        "new.json",
    ]


def test_one_failed_entry_is_named_and_the_others_are_built(cli):
    Path("handouts.yaml").write_text(QUICK + "  broken: {kind: roll, system: wyrd, table: trats}\n")
    code, _, messages = cli("build", "--jobs", 1)
    assert (code, built(messages)) == (1, {"hero", "cards"})
    assert "broken: failed: Unknown table 'trats'" in messages
    assert cli("check", "handouts.yaml")[0] == 1


def test_check_names_the_cause_writes_nothing_and_needs_no_cache(cli, tmp_path):
    Path("here").mkdir()
    Path("here/handouts.yaml").write_text(QUICK)
    assert cli("build", "here/handouts.yaml", "--check")[0] == 1
    for name in ("hero", "cards"):
        assert built(cli("build", "here/handouts.yaml", "--only", name)[2]) == {name}
    shutil.copytree("here", "there", ignore=shutil.ignore_patterns("output"))
    assert cli("build", "there/handouts.yaml", "--check", "--jobs", 1)[0] == 0

    Path("there/handouts.yaml").write_text(
        QUICK.replace("count: 2", "count: 3").replace("wyrd", "wyrd, paper: letter")
    )
    before = tree(tmp_path)
    code, _, messages = cli("build", "there/handouts.yaml", "--check", "--jobs", 1)
    assert (code, tree(tmp_path)) == (1, before)
    assert messages == "hero: changed: its print options\ncards: changed: its recipe, its document\n"


def test_a_saved_document_is_printed_as_it_is(cli):
    cli("character", "wyrd", "--set", "name=Ada Quill", "-o", "ada.yaml")
    Path("handouts.yaml").write_text("seed: s\nentries:\n- {name: ada, document: ada.yaml, formats: [md]}")
    cli("build")
    assert Path("output/ada.md").read_text(encoding="utf-8").startswith("# Ada Quill")


@pytest.mark.parametrize("name", ["../out", "index", "Hero"])
def test_a_name_that_would_write_elsewhere_is_refused(cli, name):
    Path("handouts.yaml").write_text(QUICK + f"  {name}: {{kind: npc, system: wyrd}}\n")
    code, _, message = cli("build")
    assert (code, "handouts.yaml:6" in message, os.listdir()) == (2, True, ["handouts.yaml"])  # noqa: PTH208


def test_a_killed_build_carries_on_to_the_same_end(cli, sweep):
    command = [sys.executable, "-m", "dicepress", "build", "--jobs", "2"]
    for folder in ("calm", "killed"):
        Path(folder).mkdir()
        Path(folder, "handouts.yaml").write_text(MANIFEST)
    start = time.monotonic()
    subprocess.run(command, cwd="calm", check=True, capture_output=True)
    whole, calm, moments = time.monotonic() - start, tree("calm"), random.Random(1)

    for _ in range(sweep(2, 20)):
        shutil.rmtree("killed/output", ignore_errors=True)
        with subprocess.Popen(
            command, cwd="killed", stderr=subprocess.DEVNULL, start_new_session=True
        ) as build:
            time.sleep(whole * moments.uniform(0.5, 1))
            os.killpg(build.pid, signal.SIGKILL)
        assert all(data == calm[name] for name, data in tree("killed").items() if name in calm)
        assert cli("build", "killed/handouts.yaml", "--jobs", 1)[0] == 0
        assert tree("killed") == calm


def test_the_starter_set_builds(cli):
    cli("new", "set", "con")
    assert "dicepress build" in Path("con/.github/workflows/handouts.yml").read_text()
    assert cli("check", "con/handouts.yaml")[0] == 0
    assert built(cli("build", "con/handouts.yaml", "--only", "passers-by")[2]) == {"passers-by"}
