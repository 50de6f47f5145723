import os

import pytest

from dicepress.core.errors import UserError
from dicepress.core.files import write_files


def test_one_file_that_cannot_be_written_leaves_the_others_as_they_were(tmp_path):
    (tmp_path / "kept").write_text("old")
    with pytest.raises(UserError, match="is a file, not a folder"):
        write_files({tmp_path / "kept": b"new", tmp_path / "kept" / "inside": b""})
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "old")]


def test_ctrl_c_while_writing_loses_nothing(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    (tmp_path / "kept").write_text("old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_files({tmp_path / "kept": b"new"})
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "old")]
