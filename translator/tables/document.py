"""Reads one YAML file into plain data, and remembers the line of everything in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from translator.core.errors import XlateError
from translator.tables.custom_map import is_custom_map, read_custom_map
from translator.tables.rows import TableFile
from translator.textfiles import decode_settings

# The keys and list positions that lead to a value.
Place = tuple[str | int, ...]

_MAX_DEPTH = 8
_BOOLEANS = {"true": True, "True": True, "false": False, "False": False}
_NULLS = {"", "~", "null"}
_TAB_INDENT = re.compile(r" *\t")
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line(self, place: Place) -> int:
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def error(self, place: Place, message: str) -> XlateError:
        return XlateError(f"{self.path}:{self.line(place)}: {message}")


def read_document(file: TableFile) -> Document:
    """Numbers stay text, so that 6.10 is not 6.1, and no tag can construct an object."""
    document = Document(file.path)
    text = decode_settings(file.path, file.content)
    if is_custom_map(file.path, text):
        document.data, lines = read_custom_map(file.path, text)
        document.lines.update(lines.items())
        return document
    try:
        _Builder(document, iter(yaml.parse(text, Loader=_PARSER))).build()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = ""
        if error.context and error.context_mark:
            context = f" ({error.context} on line {error.context_mark.line + 1})"
        problem = f"{error.problem}{context}"
        if _TAB_INDENT.match("".join(text.split("\n")[line - 1 : line])):
            problem = "this line is indented with a tab; use spaces"
        raise XlateError(f"{file.path}:{line}: not valid YAML: {problem}") from error
    except yaml.reader.ReaderError as error:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise XlateError(f"{file.path}:{line}: not valid YAML: a control character") from error
    return document


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, document: Document, events: Iterator[Any]) -> None:
        self.document = document
        self.events = events
        self.anchors: dict[str, Any] = {}
        self.aliased_collections = 0

    def build(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if self.document.lines:
                    raise self.error(event, "a mapping file holds one YAML document")
                self.document.data = self.value(next(self.events), ())

    def error(self, event: Any, message: str) -> XlateError:
        return XlateError(f"{self.document.path}:{_line(event)}: {message}")

    def value(self, event: Any, place: Place) -> Any:
        self.document.lines.setdefault(place, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if event.tag:
            raise self.error(event, f"YAML tags such as '{event.tag}' are not allowed")
        if len(place) > _MAX_DEPTH:
            raise self.error(event, "this is nested too deeply")
        aliased_before = self.aliased_collections
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            if not event.style:
                value = None if value in _NULLS else _BOOLEANS.get(value, value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(place)
        else:
            value = self.mapping(place)
        if event.anchor:
            # Aliases of aliases would let a few lines stand for gigabytes.
            if self.aliased_collections != aliased_before:
                raise self.error(event, "an anchor may not hold an alias of a list or mapping")
            self.anchors[event.anchor] = value
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f"the anchor '{event.anchor}' is not defined before this")
        value = self.anchors[event.anchor]
        self.aliased_collections += isinstance(value, list | dict)
        return value

    def sequence(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, (*place, len(items))))
        return items

    def mapping(self, place: Place) -> dict[str, Any]:
        items: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be plain text; quote text that has braces")
            inner = (*place, event.value)
            if event.value in items:
                first = self.document.lines[inner]
                raise self.error(event, f"duplicate key '{event.value}' (first on line {first})")
            self.document.lines[inner] = _line(event)
            items[event.value] = self.value(next(self.events), inner)
        return items
