import os
import subprocess
import sys
import zipfile
from pathlib import Path

from paper import page_texts

ROOT = Path(__file__).parent.parent


def test_the_wheel_prints_a_party_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    code = "from dicepress.core.assets import CONTENT; print(CONTENT); from dicepress.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "party", "wyrd", "--players", "5", "--seed", "fog", "-o", "party.pdf"],
        cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        check=True, capture_output=True, text=True,
    )  # fmt: skip
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert len(page_texts((tmp_path / "party.pdf").read_bytes())) == 6
