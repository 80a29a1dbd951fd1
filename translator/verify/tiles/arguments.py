"""The arguments that a kernel is compiled for: those of its launches, or else likely ones."""

import ast
import json
from collections.abc import Iterable
from typing import Any

from translator.rules.triton.facts import Facts
from translator.rules.triton.flow import parameters_of
from translator.rules.triton.names import Routine

Described = dict[str, Any]  # as scripts/interpret.py writes a value
Arguments = dict[str, Described]

_MOST_LAUNCHES = 4


def distinct(launches: Iterable[Arguments]) -> list[Arguments]:
    """Those with other types come first, since compiling takes long."""
    by_types: dict[str, Arguments] = {}
    by_constants: dict[str, Arguments] = {}
    for launch in launches:
        if any("unknown" in each for each in launch.values()):
            continue
        types = [each.get("tuple", [each])[0] for each in launch.values() if "value" not in each]
        flags = [each for each in launch.values() if isinstance(each.get("value"), bool | str)]
        by_types.setdefault(json.dumps([types, flags]), launch)
        by_constants.setdefault(json.dumps([x for x in launch.values() if "value" in x]), launch)
    found = {json.dumps(each): each for each in (*by_types.values(), *by_constants.values())}
    return list(found.values())[:_MOST_LAUNCHES]


def guesses(facts: Facts, kernel: Routine) -> list[Arguments]:
    return [
        {each.arg: _guess(facts, each, dtype, size, flag) for each in parameters_of(kernel)}
        for size, flag in ((32, True), (32, False), (1, True), (1, False))
        for dtype in ("float16", "float32", "int32")
    ]


def _guess(facts: Facts, parameter: ast.arg, dtype: str, size: int, flag: bool) -> Described:
    value = facts.value(parameter)
    if parameter in facts.ranks:
        dtype = "int32" if parameter in facts.indices else dtype
        extents = _tuple([{"value": 64}] * (facts.ranks[parameter] or 1))
        array = _tuple([{"tensor": dtype}, extents, extents, {"value": None}]) | {
            "fields": ["ptr", "shape", "strides", "overlap"]
        }
        return _tuple([array] * 2) if parameter in facts.lists else array
    if value.types <= {"truth", "bool_"}:
        return {"value": flag}
    return {"value": 0.5 if value.types <= {"float", "float32"} else size}


def _tuple(items: list[Described]) -> Described:
    return {"tuple": items, "fields": None}
