"""The calls of Thrust and CUB that run on the device, with the roles of their arguments."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from translator.model.expressions import (
    arguments_of,
    call_of,
    callee_name,
    last_name,
    object_of,
    qualifiers_of,
)
from translator.model.functions import Space
from translator.model.questions import Model
from translator.model.sequences import sequence_of
from translator.model.syntax import Node
from translator.model.types import Type
from translator.tables.documents import read_document

_HOST_POLICIES = frozenset({"host", "omp", "tbb", "cpp"})
_POLICIES = _HOST_POLICIES | {"device", "seq", "par", "par_nosync"}


class Algorithm(NamedTuple):
    call: Node
    roles: dict[Node, str]  # mappings/facts/algorithms.yaml explains them
    gives_output: bool = False  # whether its result may be an output's iterator

    def given(self, *roles: str) -> list[Node]:
        return [argument for argument, role in self.roles.items() if role in roles]


@cache
def _forms() -> dict[str, dict[str, list[list[str]]]]:
    """By library and name."""
    table = read_document("facts/algorithms.yaml", 1)
    found: dict[str, dict[str, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    for library in table.keys() - {"version"}:
        for roles, names in table[library].items():
            for name in names:
                found[library][name].append(roles.split())
    return found


def algorithms_in(model: Model) -> Iterator[Algorithm]:
    words = {name.rpartition(":")[2] for each in _forms().values() for name in each}
    for name in model.named(words):
        call = call_of(name)
        if not call:
            continue
        given, member = arguments_of(call), _member_name(model, name)
        for library, skipped in (("cub", 2), ("cub in kernels", 0)):
            for roles in _forms()[library].get(member, ()):
                yield Algorithm(call, dict(zip(given[skipped:], roles, strict=False)))
        if given and name.text in _forms()["thrust"] and _is_thrusts(model, name):
            yield from _of_thrust(model, call, given)


def _member_name(model: Model, name: Node) -> str:
    """Such as `BlockStore::Store`. Empty for one of the project's own."""
    if owner := object_of(name):
        record = model.type_of(owner)
        is_cubs = isinstance(record, Type) and record.name.startswith("cub::")
        return f"{record.name[5:]}::{name.text}" if isinstance(record, Type) and is_cubs else ""
    scopes = [last_name(each).text for each in qualifiers_of(name)[-1:] if each]
    record_name = "".join(f"{each}::" for each in scopes if each.startswith("Device"))
    return record_name + name.text if model.is_outside(name) else ""


def _is_thrusts(model: Model, name: Node) -> bool:
    """Unqualified, it is found by a `using` or by its arguments, which then lie on the device."""
    full = model.outside_name(name)
    return model.is_outside(name) and (full.startswith("thrust::") or not qualifiers_of(name))


def _of_thrust(model: Model, call: Node, given: list[Node]) -> Iterator[Algorithm]:
    forms = _forms()["thrust"][callee_name(call)]
    words = {word for each in model.sources_of(given[0]) for word in each.words}
    is_named = any(each in _POLICIES or "policy" in each.lower() for each in words)
    is_sequence = isinstance(sequence_of(model, given[0]).item, Type)
    has_policy = not is_sequence and (is_named or all(len(e) != len(given) for e in forms))
    is_in_host_code = model.space_around(call) == Space.HOST
    if has_policy and (words & _HOST_POLICIES or ("seq" in words and is_in_host_code)):
        return
    for roles in (each for each in forms if len(each) == len(given) - has_policy):
        by_argument = dict(zip(given[has_policy:], roles, strict=True))
        is_void = roles[:2] == ["out", "out"] or callee_name(call).startswith("scatter")
        found = Algorithm(call, by_argument, gives_output=not is_void)
        # Between the two memories, the side that takes the items converts them.
        decisive = (found.given("out") or found.given("in", "key"))[0]
        is_stored = callee_name(call).startswith("make_")
        if has_policy or is_stored or not sequence_of(model, decisive).is_on_host:
            yield found
