"""A document as JSON, and as YAML that is pleasant to edit."""

import json
import re
from typing import Any

import yaml

from dicepress.core.document import Document

HEADER = "# Change any text, then print it with: dicepress render FILE -o FILE.pdf\n"
WIDTH = 100


def as_json(document: Document, *, indent: int | None = 2) -> str:
    text = json.dumps(document.data(), ensure_ascii=False, indent=indent)
    return re.sub("[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def as_yaml(document: Document) -> str:
    return HEADER + yaml.dump(
        document.data(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Long prose is folded, so that colons and quotes can be typed into it freely."""
    style = None
    if re.search("[\t\x85\u2028\u2029]", text) or text[:1] in ("“", "„", "‘"):
        style = '"'
    elif len(text) > 70:
        style = ">"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, values: list[Any]) -> yaml.Node:
    short = all(isinstance(each, str | int | float) for each in values) and len(str(values)) < 60
    return dumper.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=short)


_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(str, lambda dumper, text: _text(dumper, str(text)))
_Dumper.add_representer(list, _list)
