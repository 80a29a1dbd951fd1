"""Finds the places where threads wait for each other: barriers, shuffles and votes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.patterns import regex
from translator.frontend.syntax import arguments_of, callee_of, text_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.groups import group_of, may_hold_block, tile_size
from translator.rules.lockstep.nodes import guards_of
from translator.rules.lockstep.operations import Operation, Operations, uses_groups
from translator.rules.lockstep.program import Program
from translator.rules.lockstep.variation import WARP

if TYPE_CHECKING:
    from tree_sitter import Node

BARRIERS = frozenset(f"__syncthreads{kind}" for kind in ("", "_and", "_or", "_count"))
_PTX_BARRIER = regex(r"bar(?:rier)?(?:\.cta)?\.sync(?:\.aligned)?\s+0\s*;")
BARRIER = Operation(BARRIERS, _PTX_BARRIER, frozenset({"sync"}), may_hold_block)
_EXCHANGES = (
    "shfl",
    "shfl_up",
    "shfl_down",
    "shfl_xor",
    "ballot",
    "any",
    "all",
    "match_any",
    "match_all",
)
_REDUCTIONS = tuple(f"reduce_{kind}" for kind in ("add", "min", "max", "and", "or", "xor"))
_MASKED = frozenset({"__syncwarp", *(f"__{name}_sync" for name in _EXCHANGES + _REDUCTIONS)})
OF_GROUPS = frozenset({*_EXCHANGES, "sync", "reduce", "inclusive_scan", "exclusive_scan"})


class Exchange(NamedTuple):
    node: Node  # in the function that was asked about: the operation, or the call that leads to it
    operation: str
    members: Node | None  # the mask or the group; None for the whole warp
    lanes: int = WARP

    @property
    def only_waits(self) -> bool:
        return self.operation in ("__syncwarp", "sync")


class Meetings:
    def __init__(self, program: Program) -> None:
        self._program = program
        barriers = Operations(program, BARRIER)
        self.barriers, self.barrier_words = barriers.of, barriers.words
        self._exchanges: dict[Function, list[Exchange]] = {}

    @cached_property
    def exchange_words(self) -> set[str]:
        program = self._program
        return program.names_reaching(_MASKED | OF_GROUPS if uses_groups(program) else _MASKED)

    def exchanges(self, function: Function) -> list[Exchange]:
        """The operations that name the lanes which take part in them."""
        if function not in self._exchanges:
            self._exchanges[function] = []
            calls = (call for call in function.calls if callee_of(call) in self.exchange_words)
            self._exchanges[function] = [e for c in calls for e in self._exchanges_of(function, c)]
        return self._exchanges[function]

    def _exchanges_of(self, function: Function, call: Node) -> Iterator[Exchange]:
        name, group = callee_of(call), group_of(call)
        if name in _MASKED:
            mask = next(iter(arguments_of(call)), None)
            yield Exchange(call, name, None if self._is_full(mask) else mask)
        elif name in OF_GROUPS and group and (lanes := tile_size(function, group)):
            yield Exchange(call, name, group, lanes)
        else:
            for callee in self._program.definitions(name):
                for inner in self.exchanges(callee):
                    yield from _seen_from_caller(inner, callee, call)

    def _is_full(self, mask: Node | None) -> bool:
        number = self._program.number(mask)
        is_named_so = number is None and text_of(mask).upper().startswith(("FULL", "ALL_"))
        return not mask or is_named_so or (number is not None and ~number & 0xFFFFFFFF == 0)


def _seen_from_caller(inner: Exchange, callee: Function, call: Node) -> Iterator[Exchange]:
    if guards_of(inner.node):
        return
    if not inner.members:
        yield inner._replace(node=call)
    elif (parameter := callee.variable(inner.members)) and not parameter.scope:
        for argument in arguments_of(call)[parameter.start :][:1]:
            yield inner._replace(node=call, members=argument)
