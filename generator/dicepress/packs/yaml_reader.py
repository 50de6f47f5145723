"""YAML as people type it: text stays text, repeated keys are faults, and every value knows its line."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from dicepress.core import limits
from dicepress.core.errors import Fault
from dicepress.core.phrases import curled
from dicepress.packs.text import refuse

Location = tuple[str | int, ...]
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
REPAIRS = 40
_VALUE = re.compile(r"(\s*(?:- +)*(?:[\w-]+: +)?)(\S.*?)\s*")
_CURLY = re.compile(r"“([^“”]*)”|„([^„“”]*)[“”]|‘(.*)’", re.DOTALL)


class Plain(str):
    """A scalar that was not quoted, and so may be meant as a number."""

    __slots__ = ()


@dataclass
class Parsed:
    file: str
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def fault(self, at: Location, cause: str) -> Fault:
        """A fault at the line of this place, or of the nearest one around it."""
        known = (self.lines[at[:size]] for size in range(len(at), -1, -1) if at[:size] in self.lines)
        if (line := next(known, None)) is None and len(at) > 1:
            cause += f" (at {'.'.join(str(part + 1) if isinstance(part, int) else part for part in at)})"
        return Fault(self.file, line, cause)


def parse_yaml(text: str, file: str, *, curl: bool = False) -> Parsed:
    """Parse, quoting each line that fails only for want of quotes. `curl` sets typographer's quotes."""
    lines = text.split("\n")
    if "\t" in text:
        lines = [re.sub(r"^[ \t]*(-\t)?", _untabbed, line) for line in lines]
    first = None
    for _ in range(1 + min(REPAIRS, limits.FILE_BYTES // (len(text) + 1))):
        try:
            return _Builder(file, curl).build(yaml.parse("\n".join(lines), LOADER))
        except yaml.MarkedYAMLError as error:
            marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
            first = first or (error.problem, min(marks[0], len(lines) - 1) + 1 if marks else None)
            if not any(_quote(lines, number) for number in marks if number < len(lines)):
                break
        except yaml.YAMLError as error:
            raise refuse(file, "holds a control character, so it is not a text file") from error
    problem, line = first or ("cannot be parsed", None)
    remedy = "check the indentation, and put quotes round text that holds a colon or a {slot}, or starts with a symbol"
    raise refuse(file, f"not valid YAML ({problem}); {remedy}", line)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _untabbed(indent: re.Match[str]) -> str:
    return indent[0].replace("-\t", "- ").replace("\t", "  ")


def _quote(lines: list[str], number: int) -> bool:
    match = _VALUE.fullmatch(lines[number])
    if not match or not match[1].strip():
        return False
    value = match[2]
    starts_with_symbol = re.match(r"\{[\w.| ]+\}.|\*+\w.* |[@`%]", value)
    if not starts_with_symbol and (value[0] in "\"'[{|>" or not re.search(r":( |$)", value)):
        return False
    lines[number] = match[1] + json.dumps(_uncurled(value), ensure_ascii=False)
    return True


def _uncurled(value: str) -> str:
    match = _CURLY.fullmatch(value) if value[:1] in "“„‘" else None
    return match[match.lastindex] if match and match.lastindex else value


class _Builder:
    def __init__(self, file: str, curl: bool) -> None:
        self.parsed = Parsed(file)
        self.typeset: Callable[[str], str] = curled if curl else str
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.depth = 0

    def build(self, events: Iterator[Any]) -> Parsed:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                value = self.node(event, events, ())
                if self.parsed.data is not None and value is not None:
                    raise self.refuse(event, "holds a second YAML document; keep one in a file")
                self.parsed.data = self.parsed.data if value is None else value
        return self.parsed

    def refuse(self, event: Any, cause: str) -> Exception:
        return refuse(self.parsed.file, cause, _line(event))

    def node(self, event: Any, events: Iterator[Any], at: Location) -> Any:
        self.parsed.lines.setdefault(at, _line(event))
        size, outer_depth, self.depth = self.size, self.depth, len(at)
        if self.depth > limits.NESTING:
            raise self.refuse(event, f"nested deeper than the limit of {limits.NESTING} levels")
        if type(event) is yaml.AliasEvent:
            value = self.alias(event)
        else:
            value = self.value(event, events, at)
            if event.anchor:
                self.anchors[event.anchor] = value, self.size - size, self.depth - len(at)
        self.depth = max(self.depth, outer_depth)
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"*{event.anchor} refers to nothing; put quotes round text with a star")
        value, size, depth = self.anchors[event.anchor]
        self.size += size + 16
        self.depth += depth
        if self.size > limits.FILE_BYTES or self.depth > limits.NESTING:
            raise self.refuse(event, "its aliases expand past the limit of 10 MB or 50 levels")
        return value

    def value(self, event: Any, events: Iterator[Any], at: Location) -> Any:
        self.size += 16
        if event.tag and event.tag != "!" and not event.tag.endswith((":str", ":int", ":map", ":seq")):
            raise self.refuse(event, f"the tag {event.tag} is not allowed; quote text that starts with !")
        if type(event) is yaml.ScalarEvent:
            self.size += len(event.value)
            if event.style:
                return self.typeset(event.value)
            return None if event.value in ("", "~", "null") else Plain(self.typeset(_uncurled(event.value)))
        if type(event) is yaml.SequenceStartEvent:
            items: list[Any] = []
            while type(event := next(events)) is not yaml.SequenceEndEvent:
                items.append(self.node(event, events, (*at, len(items))))
            return items
        return self.mapping(events, at)

    def mapping(self, events: Iterator[Any], at: Location) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while type(event := next(events)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self.refuse(event, "a key must be a word; put quotes round text that starts with {")
            key, line = self.typeset(_uncurled(event.value)), _line(event)
            if key in pairs:
                self.parsed.faults.append(Fault(self.parsed.file, line, f"the key '{key}' is repeated"))
            self.size += len(key)
            self.parsed.lines[*at, key] = line
            pairs[key] = self.node(next(events), events, (*at, key))
        merged = pairs.pop("<<") if isinstance(pairs.get("<<"), dict | list) else []
        for base in merged if isinstance(merged, list) else [merged]:
            pairs = {**base, **pairs} if isinstance(base, dict) else pairs
        return pairs
