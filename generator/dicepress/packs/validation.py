"""From parsed data to models, reading what was meant and naming all that is wrong at once."""

import re
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from dicepress.core.errors import Fault, FaultsError, UserError, hint
from dicepress.core.phrases import slug
from dicepress.packs.rows import Row
from dicepress.packs.yaml_reader import Location, Parsed, Plain

M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], value: Any, source: Parsed, at: Location = ()) -> M:
    """Raise every fault of the value, each with its line."""
    tidier = _Tidier(source)
    tidy = tidier.tidy(value, model, at)
    try:
        result = model.model_validate(tidy)
    except ValidationError as error:
        faults = [source.fault((*at, *e["loc"]), _cause(e)) for e in error.errors(include_url=False)]
        raise FaultsError(list(dict.fromkeys([*tidier.faults, *faults]))) from None
    if tidier.faults:
        raise FaultsError(tidier.faults)
    return result


def _cause(error: Any) -> str:
    where = next((part for part in reversed(error["loc"]) if isinstance(part, str)), None)
    given = error["input"]
    if error["type"] == "missing":
        return f"'{where}' is missing"
    if error["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return f"unknown {where} '{given}'. {hint(str(given), choices)}"
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    elif error["type"] in ("model_type", "dict_type"):
        cause = "should be a set of 'key: value' lines"
    else:
        cause = error["msg"].removeprefix("Input ").partition(", unable")[0]
        cause += f", not '{str(given)[:40]}'" if isinstance(given, str | int | float) else ""
    return f"{where}: {cause}" if where else cause


def _spelling(key: object) -> str:
    return slug(str(key)).replace("-", "_")


class _Tidier:
    """Walks data beside the type that it should have."""

    def __init__(self, source: Parsed) -> None:
        self.source = source
        self.faults: list[Fault] = []

    def tidy(self, value: Any, kind: Any, at: Location) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if kind is str:
            return _text(value)
        if origin is Annotated:
            return self.tidy(value, arguments[0], at)
        if origin in (Union, UnionType):
            if int in arguments and isinstance(value, Plain) and re.fullmatch(r"-?\d{1,9}", value):
                return int(value)
            return None if value is None else self.tidy(value, _likeliest(value, arguments), at)
        if origin is Literal:
            same = (choice for choice in arguments if _spelling(choice) == _spelling(value))
            return value if value in arguments else next(same, value)
        if origin in (list, Sequence) and isinstance(value, list | NoneType):
            return [self.tidy(each, arguments[0], (*at, i)) for i, each in enumerate(value or [])]
        if origin is list:
            return [self.tidy(value, arguments[0], at)]
        if origin is dict and isinstance(value, dict | NoneType):
            return {k: self.tidy(v, arguments[1], (*at, k)) for k, v in (value or {}).items()}
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            return self.model(value, kind, at)
        if kind in (int, float) and isinstance(value, str):
            return re.sub(r"(?<=\d),(?=\d\d?$)", ".", re.sub("^[−–]", "-", value.strip()))
        return str(value) if isinstance(value, Plain) else value

    def model(self, value: Any, model: type[BaseModel], at: Location) -> Any:
        if not isinstance(value, dict):
            return _text(value) if issubclass(model, Row) and value is not None else value
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        open_ended = model.model_config.get("extra") == "allow"
        if issubclass(model, Row) and len(value) == 1 and not open_ended:
            [(key, rest)] = value.items()
            if _spelling(key) not in fields and isinstance(rest, str | NoneType):
                return _text(value)
        tidy = {}
        for key, each in value.items():
            name = key if key in fields else _spelling(key)
            if name in tidy:
                self.faults.append(self.source.fault((*at, key), f"the key '{name}' is repeated"))
            elif name in fields:
                if each is not None or fields[name].is_required() or fields[name].annotation is str:
                    tidy[name] = self.tidy(each, fields[name].annotation, (*at, key))
            elif open_ended:
                tidy[key] = _text(each)
            else:
                cause = f"unknown key '{key}'. {hint(key, fields)}"
                self.faults.append(self.source.fault((*at, key), cause))
        return tidy


def _text(value: Any) -> Any:
    """`Attack: +4` in a list is text with a colon, and a lone `{name}` is a slot."""
    if isinstance(value, dict) and len(value) == 1:
        [(key, rest)] = value.items()
        if isinstance(rest, str):
            return f"{key}: {rest}"
        if rest is None:
            return f"{{{key}}}" if re.fullmatch(r"[a-z_.]+", key) else f"{key}:"
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return str(value)
    return "" if value is None else value


def _likeliest(value: Any, kinds: tuple[Any, ...]) -> Any:
    """The member of a union that has the shape of the value."""
    kinds = tuple(kind for kind in kinds if kind is not NoneType)
    for kind in kinds:
        shape = get_origin(kind) or kind
        is_model = isinstance(shape, type) and issubclass(shape, BaseModel)
        if isinstance(value, dict) and (shape is dict or (is_model and _has_keys(kind, value))):
            return kind
        if type(value) is shape:
            return kind
    return kinds[0]


def _has_keys(model: type[BaseModel], value: dict[str, Any]) -> bool:
    names = {field.alias or name for name, field in model.model_fields.items()}
    return all(_spelling(key) in names for key in value)


def refuse_newer(source: Parsed, newest: int) -> None:
    """Say to upgrade before finding fault with keys that a later release may know."""
    keys = source.data if isinstance(source.data, dict) else {}
    number = next((str(value).strip() for key, value in keys.items() if _spelling(key) == "format"), "")
    if re.fullmatch(r"\d{1,9}", number) and int(number) > newest:
        cause = f"this has format {number}, and this Dicepress reads up to {newest}. Upgrade Dicepress to open it."
        raise UserError(f"{source.file}: {cause}")
