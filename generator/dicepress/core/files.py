"""Writing that an error or Ctrl-C cannot leave half done."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from dicepress.core.errors import UserError

PARTIAL = ".dicepress-partial"


def check_writable(path: Path) -> None:
    """Refuse early what would fail after all the work is done."""
    try:
        if path.is_dir():
            raise UserError(f"Cannot write {path}: it is a folder. Name a file inside it.")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
    if not folder.is_dir():
        raise UserError(f"Cannot write {path}: {folder} is a file, not a folder.")
    if not os.access(folder, os.W_OK):
        raise UserError(f"Cannot write {path}: the folder {folder} is read-only.")


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write all the files beside their places first, and move them in only when all are whole."""
    partials: dict[Path, Path] = {}
    path = None
    try:
        for path, data in files.items():
            check_writable(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = partials[path] = path.with_name(f".{os.getpid()}-{len(partials)}{PARTIAL}")
            partial.unlink(missing_ok=True)
            with partial.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                partial.chmod(path.stat().st_mode)
        for path, partial in partials.items():
            partial.replace(path)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        for partial in partials.values():
            partial.unlink(missing_ok=True)


def clear_partials(paths: Iterable[Path]) -> None:
    """Remove what a killed process left half written, but not what a running one is writing."""
    for path in paths:
        found = re.fullmatch(rf"\.(\d{{1,9}})-\d+{re.escape(PARTIAL)}", path.name)
        if found and not _running(int(found[1])):
            path.unlink(missing_ok=True)


def _running(process: int) -> bool:
    if process == os.getpid() or os.name != "posix":
        return False
    try:
        os.kill(process, 0)
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except ProcessLookupError:
        return False
    except OSError:
        return True
