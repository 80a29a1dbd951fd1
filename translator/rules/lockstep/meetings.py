"""Finds the places where threads wait for each other: barriers, shuffles and votes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.syntax import arguments_of, callee_of, object_of, text_of
from translator.rules.lockstep.function import Function, guards_of, is_in_lambda
from translator.rules.lockstep.program import WARP, Program
from translator.rules.ptx.statements import KEYWORDS, find_statements

if TYPE_CHECKING:
    from tree_sitter import Node

BARRIERS = frozenset(f"__syncthreads{kind}" for kind in ("", "_and", "_or", "_count"))
_PTX_BARRIER = regex(r"bar(?:rier)?(?:\.cta)?\.sync(?:\.aligned)?\s+0\s*;")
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
_OF_GROUPS = frozenset({*_EXCHANGES, "sync", "reduce", "inclusive_scan", "exclusive_scan"})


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
        scan = program.scan
        uses_groups = not scan.words.isdisjoint({"cg", "cooperative_groups", "thread_block"})
        self._in_ptx = [
            asm.span.start
            for asm in (find_statements(scan) if _PTX_BARRIER.search(scan.text) else ())
            if _PTX_BARRIER.search(asm.template)
        ]
        self.barrier_words = program.names_reaching(
            [*BARRIERS, *(["sync"] if uses_groups else ()), *(KEYWORDS if self._in_ptx else ())]
        )
        self.exchange_words = program.names_reaching(
            _MASKED | _OF_GROUPS if uses_groups else _MASKED
        )
        self._barrier_macros = {
            macro.name
            for macro in scan.macros
            if words_in(scan.at(macro.body)) & BARRIERS
            or any(macro.body.start <= start < macro.body.end for start in self._in_ptx)
        }
        self._barriers: dict[Function, list[Node]] = {}
        self._exchanges: dict[Function, list[Exchange]] = {}

    def barriers(self, function: Function) -> list[Node]:
        """The block-wide barriers, and the calls that lead to one."""
        if function not in self._barriers:
            self._barriers[function] = []  # ends a recursion
            statements = function.syntax.nodes("expression_statement")
            bare = [each for each in statements if text_of(each)[:-1] in self._barrier_macros]
            assembly = function.syntax.nodes("gnu_asm_expression", "call_expression")
            found = [each for each in assembly if each.start_byte in self._in_ptx] + bare
            found += [call for call in function.calls if self._is_barrier(function, call)]
            found.sort(key=lambda node: node.start_byte)
            self._barriers[function] = [each for each in found if not is_in_lambda(each)]
        return self._barriers[function]

    def _is_barrier(self, function: Function, call: Node) -> bool:
        name = callee_of(call)
        if name not in self.barrier_words:
            return False
        if name == "sync" and (group := _group_of(call)):
            return function.is_whole_block(group)
        if name in BARRIERS or name in self._barrier_macros:
            return True
        definitions = self._program.definitions(name)
        return bool(definitions) and all(map(self.barriers, definitions))

    def exchanges(self, function: Function) -> list[Exchange]:
        """The operations that name the lanes which take part in them."""
        if function not in self._exchanges:
            self._exchanges[function] = []
            calls = (call for call in function.calls if callee_of(call) in self.exchange_words)
            self._exchanges[function] = [e for c in calls for e in self._exchanges_of(function, c)]
        return self._exchanges[function]

    def _exchanges_of(self, function: Function, call: Node) -> Iterator[Exchange]:
        name, group = callee_of(call), _group_of(call)
        if name in _MASKED:
            mask = next(iter(arguments_of(call)), None)
            yield Exchange(call, name, None if self._is_full(mask) else mask)
        elif name in _OF_GROUPS and group and (lanes := function.tile_size(group)):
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


def _group_of(call: Node) -> Node | None:
    return object_of(call) or next(iter(arguments_of(call)), None)
