"""Reads as much of clang's unoptimised LLVM IR as instrumentation needs."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

SYMBOL = r'@(?:[\w.$-]+|"[^"]*")'
_FUNCTION = re.compile(
    rf"^define [^@\n]*({SYMBOL})[^\n]*\n((?:[^}}\n][^\n]*\n|\n)*+)", re.MULTILINE
)
_SYMBOLS = re.compile(SYMBOL)
_GLOBAL = re.compile(rf"^({SYMBOL}) = (.*)", re.MULTILINE)
_METADATA = re.compile(r"^!(\d+) = (.*)", re.MULTILINE)
_ESCAPE = re.compile(r"\\([0-9A-F]{2}|\\)")


@dataclass(frozen=True)
class Function:
    start: int  # of the body, in the module's text
    body: str

    @cached_property
    def mentions(self) -> frozenset[str]:
        return frozenset(_SYMBOLS.findall(self.body))


class Module:
    def __init__(self, text: str) -> None:
        self.text = text
        self.functions = {m[1]: Function(m.start(2), m[2]) for m in _FUNCTION.finditer(text)}
        self.globals: dict[str, str] = dict(_GLOBAL.findall(text))

    @cached_property
    def references(self) -> dict[str, frozenset[str]]:
        """What each function or table of function pointers mentions."""
        tables = {name: frozenset(_SYMBOLS.findall(value)) for name, value in self.globals.items()}
        return tables | {name: function.mentions for name, function in self.functions.items()}

    @cached_property
    def _metadata(self) -> dict[str, str]:
        return dict(_METADATA.findall(self.text))

    def location(self, instruction: str) -> tuple[str, int] | None:
        """The file, as the bytes of its name, and the line."""
        attached = re.search(r"!dbg !(\d+)", instruction)
        place = attached and re.search(r"line: (\d+).*?scope: !(\d+)", self._metadata[attached[1]])
        scope = place and re.search(r"file: !(\d+)", self._metadata[place[2]])
        if not place or not scope:
            return None
        name, folder = re.findall(r'"([^"]*)"', self._metadata[scope[1]])[:2]
        return _ESCAPE.sub(_unescaped, str(PurePath(folder, name))), int(place[1])


def _unescaped(escape: re.Match[str]) -> str:
    return "\\" if escape[1] == "\\" else chr(int(escape[1], 16))


def string_constant(text: str) -> str:
    escaped = "".join(f"\\{ord(character):02X}" for character in text)
    return f'[{len(text) + 1} x i8] c"{escaped}\\00"'


def reachable(roots: Iterable[str], edges: Mapping[str, Iterable[str]]) -> set[str]:
    found = set(roots)
    pending = list(found)
    while pending:
        new = set(edges.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return found
