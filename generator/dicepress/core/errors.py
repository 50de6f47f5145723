"""Errors that are the user's to mend. Anything else that is raised is a bug."""

import difflib
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


class UserError(Exception):
    """Bad input. The message names the cause and, where there is one, the remedy."""


class DicepressWarning(UserWarning):
    """Something that the user should hear of, though the work was done."""


def warn(message: str) -> None:
    warnings.warn(message, DicepressWarning, stacklevel=2)


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a file."""

    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"


class FaultsError(UserError):
    """Everything that is wrong with a file, so that one round of mending is enough."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = list(faults)


def hint(word: str, known: Iterable[str]) -> str:
    """Name the nearest right word, and the others when they are few."""
    words = {each.casefold(): each for each in known}
    near = difflib.get_close_matches(word.casefold()[:200], words, n=1, cutoff=0.5)
    listed = ", ".join(list(words.values())[:14]) + (", …" if len(words) > 14 else "")
    if near:
        return f"Did you mean '{words[near[0]]}'?" + (
            f" Choose from: {listed}." if 1 < len(words) <= 8 else ""
        )
    return f"Choose from: {listed}." if words else "There is none to choose from."


def unknown(what: str, word: str, known: Iterable[str]) -> UserError:
    return UserError(f"Unknown {what} '{word}'. {hint(word, known)}")
