"""The output folder's memory of what was made, from what, and with which bytes."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dicepress.core.errors import UserError
from dicepress.core.files import PARTIAL, clear_partials, write_files
from dicepress.core.model import Model
from dicepress.sets.entries import Record, bytes_hash, file_hash

FOLDER = ".dicepress"


class Made(Model):
    key: str = ""
    files: dict[str, str] = {}  # the hash of each, by its path in the output folder
    record: Record | None = None
    system: str = ""
    title: str = ""
    pages: int = 0
    double_sided: bool = False


@dataclass(frozen=True)
class Cache:
    out: Path

    def names(self) -> list[str]:
        return sorted(path.stem for path in (self.out / FOLDER).glob("*.json"))

    def recall(self, name: str) -> Made:
        try:
            return Made.model_validate_json(self._note(name).read_bytes())
        except (OSError, ValueError):
            return Made()

    def holds(self, made: Made, key: str) -> bool:
        """Whether the files were made from these inputs, and are all still there unaltered."""
        return made.key == key and all(
            file_hash(self.out / path) == hashed for path, hashed in made.files.items()
        )

    def store(self, name: str, made: Made, files: Mapping[str, bytes]) -> Made:
        """The note is written last, so a build that is killed before then makes the entry again."""
        for path in (*files, f"{FOLDER}/{name}"):
            if not self._inside(self.out / path):
                raise UserError(f"Cannot write {self.out / path}: a link leads out of the output folder.")
        write_files({self.out / path: data for path, data in files.items()})
        self._delete({path: hashed for path, hashed in self.recall(name).files.items() if path not in files})
        made = made.model_copy(update={"files": {path: bytes_hash(data) for path, data in files.items()}})
        write_files({self._note(name): made.model_dump_json(indent=1).encode()})
        return made

    def forget(self, name: str) -> None:
        self._delete(self.recall(name).files)
        if self._inside(self._note(name)):
            self._note(name).unlink(missing_ok=True)

    def tidy(self) -> None:
        clear_partials(
            [*self.out.glob(f".*{PARTIAL}"), *filter(self._inside, self.out.glob(f"*/.*{PARTIAL}"))]
        )

    def _delete(self, files: Mapping[str, str]) -> None:
        """Only what is still, byte for byte, a file that a build made."""
        for name, hashed in files.items():
            if self._inside(path := self.out / name) and file_hash(path) == hashed:
                path.unlink()
                if path.parent != self.out:
                    with contextlib.suppress(OSError):
                        path.parent.rmdir()

    def _inside(self, path: Path) -> bool:
        return path.parent.resolve().is_relative_to(self.out.resolve())

    def _note(self, name: str) -> Path:
        return self.out / FOLDER / f"{name}.json"
