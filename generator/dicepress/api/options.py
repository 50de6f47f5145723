"""Checks options by a model, and words its faults as flags."""

import unicodedata
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from dicepress.core.document import flag
from dicepress.core.errors import FaultsError, UserError
from dicepress.packs.validation import M, validate
from dicepress.packs.yaml_reader import Parsed


def checked(model: type[M], options: Mapping[str, Any]) -> M:
    given = {name: _plain(value) for name, value in options.items() if value is not None}
    try:
        return validate(model, given, Parsed(""))
    except FaultsError as error:
        name, colon, cause = error.faults[0].cause.partition(": ")
        raise UserError(
            f"{flag(name)} {cause}." if colon and name in given else f"{name}{colon}{cause}"
        ) from None


def pairs(settings: Mapping[str, object] | list[str] | tuple[str, ...] | None) -> dict[str, str]:
    """`--set` as a mapping, or as it was typed."""
    if isinstance(settings, Mapping):
        typed = [
            (field, ", ".join(map(str, value)) if isinstance(value, list) else str(value))
            for field, value in settings.items()
        ]
    else:
        typed = [setting.partition("=")[::2] for setting in settings or ()]
    for field, value in typed:
        if not field.strip() or not value.strip():
            raise UserError(
                f"--set takes FIELD=VALUE, such as --set 2.name=Ada, not '{field}{'=' * bool(value)}{value}'."
            )
    return {field_path(field): _plain(value).strip() for field, value in typed}


def field_path(field: str) -> str:
    return field.strip().lower()


def _plain(value: Any) -> Any:
    """Text as a saved file would give it back."""
    if isinstance(value, str | PurePath):
        return unicodedata.normalize("NFC", str(value).encode(errors="replace").decode().replace("\xa0", " "))
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value
