"""Loads mappings/triton/operations.yaml, and matches a call's arguments to its parameters."""

import ast
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from translator.tables.documents import read_document

FORMAT_VERSION = 1
_OPERATOR_MODULE = {"neg": "negative", "and_": "bitwise_and", "or_": "bitwise_or"}
_BUILTINS = {"min": "minimum", "max": "maximum", "abs": "abs", "divmod": "divmod", "pow": "pow"}


class Operation(NamedTuple):
    """The table's comments describe the fields."""

    name: str
    positions: tuple[str, ...]
    parameters: frozenset[str]
    to: str
    plain: str
    when: str
    operator: str
    gives: str
    access: str
    drops: tuple[str, ...]
    adds: str


class Table(NamedTuple):
    types: Mapping[str, str]
    type_aliases: Mapping[str, str]
    values: Mapping[str, str]
    namespaces: frozenset[str]
    keywords: Mapping[str, str]
    hints: frozenset[str]
    constants: frozenset[str]
    operations: Mapping[str, Operation]
    refused: Mapping[str, str]

    def type_named(self, path: str) -> str | None:
        """cuTile's name for a type such as `numpy.float32`."""
        library, _, name = path.rpartition(".")
        if library in ("numpy", "torch"):
            name = self.type_aliases.get(name, name)
        return name if library in ("numpy", "torch", "cuda.tile") and name in self.types else None

    def operation_named(self, path: str) -> Operation | None:
        """Some of Python's own functions work on tiles too."""
        library, _, name = path.rpartition(".")
        names = {
            "cuda.tile": name,
            "builtins": _BUILTINS.get(name, ""),
            "operator": _OPERATOR_MODULE.get(name, name),
        }
        return self.operations.get(names.get(library, ""))


@cache
def load_table() -> Table:
    document = read_document("triton/operations.yaml", FORMAT_VERSION)
    rows = document["functions"]
    return Table(
        document["types"],
        document["type_aliases"],
        document["values"],
        frozenset(["", *document["namespaces"]]),
        document["keywords"],
        frozenset(document["hints"].split()),
        frozenset(document["constants"].split()),
        {name: _operation(name, row) for row in rows for name in row["names"].split()},
        {name: text for names, text in document["refused"].items() for name in names.split()},
    )


def _operation(name: str, row: Mapping[str, Any]) -> Operation:
    def field(key: str) -> str:
        return str(row.get(key, "")).format(name.removeprefix(".").removeprefix("atomic_"))

    return Operation(
        name,
        tuple(row["takes"].partition("*")[0].split()),
        frozenset(row["takes"].split()) - {"*"},
        *(field("to"), field("plain"), field("when"), field("operator"), field("gives")),
        field("access"),
        tuple(field("drops").split()),
        field("adds"),
    )


def bind(call: ast.Call, operation: Operation) -> dict[str, ast.expr] | None:
    """The argument for each parameter, in the order written. None if they do not fit."""
    given = list(call.args)
    if operation.name.startswith(".") and isinstance(call.func, ast.Attribute):
        given.insert(0, call.func.value)
    known = operation.parameters | load_table().hints
    if (
        len(given) > len(operation.positions)
        or any(isinstance(each, ast.Starred) for each in given)
        or any(keyword.arg not in known for keyword in call.keywords)
    ):
        return None
    bound = dict(zip(operation.positions, given, strict=False))
    bound |= {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
    optional = {"axis", "axis0", "axis1", "order", "message"}
    return bound if bound.keys() >= set(operation.positions) - optional else None
