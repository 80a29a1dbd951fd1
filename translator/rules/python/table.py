"""Loads mappings/python/libraries.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from translator.tables.documents import read_document

FORMAT_VERSION = 1


class Compiler(NamedTuple):
    """The table's comments describe the fields."""

    positions: list[str]
    sources: str
    bodies: list[str]
    host: str
    options: str
    binary: str
    refused: Mapping[str, str]
    needs_runtime_header: bool


class Import(NamedTuple):
    advice: str
    optional: bool


class Table(NamedTuple):
    compilers: Mapping[str, Compiler]
    headers: Mapping[str, list[str]]
    refused_options: Mapping[str, str]
    imports: Mapping[str, Import]  # those that the target lacks


@cache
def load_table(target: str) -> Table:
    document = read_document("python/libraries.yaml", FORMAT_VERSION)
    return Table(
        {name: _compiler(row) for row in document["compilers"] for name in row["names"].split()},
        {path: names.split() for path, names in document["headers"].items()},
        document["refused_options"],
        {
            name: Import(advice, row.get("optional", False))
            for row in document["imports"]
            if (advice := row.get(target.replace("triton", "hip"), row.get("advice")))
            for name in row["names"].split()
        },
    )


def _compiler(row: Mapping[str, Any]) -> Compiler:
    return Compiler(
        row.get("positions", "").split(),
        row["sources"],
        row.get("bodies", "").split(),
        row.get("host", ""),
        row.get("options", ""),
        row.get("binary", ""),
        row.get("refused", {}),
        row.get("needs_runtime_header", False),
    )
