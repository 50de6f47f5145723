"""Runs what the manual shows: `sh` and `python` blocks in order, after writing each block marked `file=PATH`."""

import re
import shlex
from pathlib import Path

import pytest

from paper import page_texts

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/*/README.md"))]
BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


def follow(page, cli):
    commands = 0
    for language, file, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(text, {})
        for line in text.splitlines() if language == "sh" else ():
            if line.startswith("dicepress "):
                code, _, messages = cli(*shlex.split(line, comments=True)[1:])
                assert (code, "Warning" in messages) == (0, False), f"{line}\n{messages}"
                commands += 1
    return commands


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("^dicepress ", page.read_text(encoding="utf-8"), re.MULTILINE)],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_the_commands_that_a_page_shows_work(page, cli):
    Path("examples").symlink_to(ROOT / "examples")
    assert follow(page, cli) > 0
    if page.name == "homebrew.md":
        assert "Friend of Cats" in page_texts(Path("sheet.pdf").read_bytes())[0]


def test_links_between_pages_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [link for page, link in links if not (page.parent / link).exists()] == []
