import gc
import os

import pytest
from hypothesis import settings

from dicepress.cli.main import run

gc.set_threshold(200_000, 5, 20)  # as the command does, since layout makes so many objects
SWEEP = bool(os.environ.get("DICEPRESS_SWEEP"))
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300 if SWEEP else 16
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="rewrite the golden documents")


@pytest.fixture(scope="session")
def sweep():
    """`sweep(60, 2000)` is a quick count of seeds, or the long one under `make sweep`."""
    return lambda quick, long: long if SWEEP else quick


@pytest.fixture
def cli(capfd, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives its exit code, output and messages."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dicepress.cli.flags.cores", lambda: 1)  # the tests already use every core
    monkeypatch.delenv("DICEPRESS_PAPER", raising=False)

    def command(*words):
        code = run([str(word) for word in words])
        return code, *capfd.readouterr()

    return command
