"""Loads mappings/build/nvcc.yaml."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from translator.tables.documents import read_document

FORMAT_VERSION = 1

Row = Mapping[str, Any]


class Library(NamedTuple):
    """What stands for one of NVIDIA's. With every field empty, nothing needs to be linked."""

    flag: str = ""
    package: str = ""  # CMake's
    cmake_target: str = ""


class Table:
    """The rows for one target."""

    def __init__(self, document: Row, target: str) -> None:
        self.target = target
        facts = document["targets"][target]
        self.compiler: str = facts["compiler"]
        self.root_variable: str = facts["root"]
        self.cmake_language: str = facts["language"]
        self.options = _by_name(document["options"])
        self._libraries = _by_name(document["libraries"])

    def for_target(self, row: Row) -> Row:
        own = row.get(self.target, {})
        return {**row, **({"to": own} if isinstance(own, str) else own)}

    def is_library(self, name: str) -> bool:
        return _plain(name) in self._libraries

    def library(self, name: str) -> Library | None:
        """None if it has no counterpart."""
        text = self._libraries[_plain(name)].get(self.target)
        if not text or text.startswith("-"):
            return None if text is None else Library(text)
        link_name, *cmake = text.split()
        return Library(f"-l{link_name}", *cmake)

    def library_advice(self, name: str) -> str:
        advice: str = self._libraries.get(_plain(name), {}).get("advice", "")
        return advice or "Remove it once the calls to it are replaced."


def _by_name(rows: list[Row]) -> dict[str, Row]:
    return {name: row for row in rows for name in row["names"].split()}


def _plain(library: str) -> str:
    return re.sub(r"_static(?:_nocallback)?$", "", library)


@cache
def load_table(target: str) -> Table:
    return Table(read_document("build/nvcc.yaml", FORMAT_VERSION), target)
