import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import dicepress
from dicepress.core.seeds import digest
from dicepress.systems import SYSTEMS
from paper import printed

GOLDEN = Path(__file__).parent / "golden"
COMMAND = "from dicepress.cli.main import main; main()"
WITHOUT_HARFBUZZ = (
    "import weasyprint.pdf.fonts as f; assert hasattr(f, 'harfbuzz_subset'); f.harfbuzz_subset = None; "
)
MACHINES = [
    {"PYTHONHASHSEED": "1", "TZ": "UTC", "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    {"PYTHONHASHSEED": "2", "TZ": "Asia/Tokyo", "LC_ALL": "C.UTF-8"},
]


@pytest.mark.parametrize("prelude", ["", WITHOUT_HARFBUZZ], ids=["as installed", "fontTools subsets"])
def test_two_runs_give_the_same_bytes(tmp_path, prelude):
    runs = []
    for number, machine in enumerate(MACHINES):
        (folder := tmp_path / str(number)).mkdir()
        words = [
            "party",
            "wyrd",
            "--players",
            "2",
            "--seed",
            "fog",
            "-o",
            "a.pdf",
            "-o",
            "a.html",
            "-o",
            "a.json",
        ]
        subprocess.run(
            [sys.executable, "-c", prelude + COMMAND, *words],
            cwd=folder,
            env=os.environ | machine,
            check=True,
        )
        runs.append({path.name: path.read_bytes() for path in folder.iterdir()})
    assert len(runs[0]) == 3
    assert runs[0] == runs[1]


@pytest.mark.parametrize("system", [system.id for system in SYSTEMS])
def test_golden_documents(system, request):
    """After a change to content or a generator, look at the difference that `pytest --refresh` makes."""
    party = printed(dicepress.generate("party", system, "golden", players=2), "yaml")
    others = {"npc": {"count": 20}, "encounter": {"count": 4}, "oneshot": {}, "odds": {}}
    hashes = {
        kind: digest(dicepress.generate(kind, system, "golden", **others[kind]).items, 16) for kind in others
    }
    made = party + f"# {json.dumps(hashes)}\n".encode()
    path = GOLDEN / f"{system}.yaml"
    if request.config.getoption("--refresh"):
        path.write_bytes(made)
    assert made.decode() == path.read_text(encoding="utf-8")
