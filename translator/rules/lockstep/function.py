"""One function's variables, and the memory that it reads and writes. Parsed on first use."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scopes import Kind, Scope
from translator.frontend.syntax import (
    Syntax,
    arguments_of,
    callee_of,
    child,
    object_of,
    text_of,
    unwrapped,
)
from translator.rules.lockstep.macros import Expansion
from translator.rules.lockstep.nodes import PLACES, base_of
from translator.rules.lockstep.variables import Variable, locals_in, parameters_in

if TYPE_CHECKING:
    from tree_sitter import Node

    from translator.rules.lockstep.program import Program

ATOMIC = regex(r"atomic(Add|Sub|Exch|Min|Max|Inc|Dec|CAS|And|Or|Xor)(?:_block|_system)?")
_ATOMIC_METHOD = regex(r"store|exchange|fetch_\w+|compare_exchange_\w+")


class Write(NamedTuple):
    node: Node  # the assignment or the atomic call
    place: Node


class Function:
    def __init__(self, program: Program, scope: Scope) -> None:
        self.program, self.scope = program, scope
        self.name = scope.name.rpartition(":")[2]
        self.head = program.scan.at(scope.head)
        self._all_writes: list[Write] | None = None

    @cached_property
    def is_kernel(self) -> bool:
        return "__global__" in self.head or self.program.macros.mark_kernel(self.head)

    @cached_property
    def owner(self) -> str:
        """The class of a method, whether it is defined inside it or outside."""
        if "::" in self.scope.name:
            return self.scope.name.split("::")[-2]
        around = next(self.program.scan.scopes.around(self.scope.head.start), None)
        return around.name if around and around.kind is Kind.CLASS else ""

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.program.code[self.scope.head.start : self.scope.body.end])

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax(self.data, self.scope.body)

    @cached_property
    def data(self) -> bytes:
        """What is parsed."""
        return self.program.macros.parsable(self._macro_uses)

    @cached_property
    def _macro_uses(self) -> list[tuple[Span, str]]:
        return self.program.macros.uses_in(self.scope.body, self.words)

    @cached_property
    def expansions(self) -> list[Expansion]:
        """The macros in the body that stand for declarations, assignments or control flow."""
        return self.program.macros.expansions(self._macro_uses)

    @cached_property
    def calls(self) -> list[Node]:
        return self.syntax.nodes("call_expression")

    @cached_property
    def parameters(self) -> list[Variable]:
        return parameters_in(self.program.scan, self.scope.head)

    def accepts(self, count: int) -> bool:
        """Whether a call with this many arguments may mean this overload."""
        declarations = [each.declaration for each in self.parameters]
        needed = sum("=" not in each for each in declarations)
        return needed <= count <= len(declarations) or "..." in self.head

    @cached_property
    def _variables(self) -> dict[str, list[Variable]]:
        found = defaultdict(list)
        locals_ = list(locals_in(self.syntax))
        for start, _, syntax in self.expansions:
            locals_ += (v._replace(scope=self.syntax.root, start=start) for v in locals_in(syntax))
        for each in (*self.parameters, *sorted(locals_, key=lambda each: each.start)):
            found[each.name].append(each)
        return found

    def variable(self, use: Node) -> Variable | None:
        candidates = self.variables_named(text_of(use))
        position = self.program.macros.place_of(use) if candidates else 0
        for each in reversed(candidates):
            if not each.scope or each.start <= position < each.scope.end_byte:
                return each
        return None

    def variables_named(self, name: str) -> list[Variable]:
        return self._variables.get(name, [])

    def uses(self, variable: Variable) -> list[Node]:
        names = (e for e in self.syntax.nodes("identifier") if text_of(e) == variable.name)
        return [each for each in names if self.variable(each) == variable]

    @cached_property
    def writes(self) -> list[Write]:
        """To variables and to memory alike."""
        changes = self.syntax.nodes("assignment_expression", "update_expression", "call_expression")
        return [Write(node, place) for node in changes if (place := _written_place(node))]

    def writes_with_callees(self) -> list[Write]:
        """Also each call whose callee, in this file, stores through an argument."""
        if self._all_writes is not None:
            return self._all_writes
        found = self._all_writes = list(self.writes)  # a recursive call sees this much
        for call in self.calls:
            for callee in self.program.definitions(callee_of(call)):
                stores = list(callee.writes_with_callees())
                origins = (callee.origin(w.place) for w in stores if callee.memory_of(w.place))
                variables = filter(None, (callee.variable(each) for each in origins if each))
                numbers = {each.start for each in variables if not each.scope}
                found += [Write(call, e) for n, e in enumerate(arguments_of(call)) if n in numbers]
        found.sort(key=lambda write: write.node.start_byte)
        return found

    def assignments(self, variable: Variable) -> list[Node]:
        return [
            write.node
            for write in self._assignments.get(variable.name, ())
            if self.variable(write.place) == variable
        ]

    @cached_property
    def _assignments(self) -> dict[str, list[Write]]:
        found = defaultdict(list)
        for write in self.writes:
            if write.place.type == "identifier" and write.node.type != "call_expression":
                found[text_of(write.place)].append(write)
        return found

    def origin(self, place: Node) -> Node | None:
        """The name of the array or pointer that a place lies in, seen through local pointers."""
        base = base_of(place)
        while base and (variable := self.variable(base)) and variable.is_indirect:
            earlier = base_of(variable.initial) if variable.initial else None
            if not earlier or earlier.start_byte >= base.start_byte:
                break
            base = earlier
        return base

    def memory_of(self, place: Node) -> str:
        """Names what other threads may see of a place; empty for a thread's own variable."""
        origin = self.origin(place)
        variable = self.variable(origin) if origin else None
        if variable and "__shared__" not in variable.declaration:
            is_pointer_itself = place.type == "identifier" and "&" not in variable.declaration
            is_argument = place.parent and place.parent.type == "argument_list"
            if not variable.is_indirect or (is_pointer_itself and not is_argument):
                return ""
        place = unwrapped(place)
        members = re.findall(r"(?:\.|->)\w+", re.sub(r"\[.*\]", "", text_of(place)))
        return text_of(origin) + "".join(members).replace("->", ".")

    def is_shared(self, place: Node, callers: frozenset[Function] = frozenset()) -> bool:
        origin = self.origin(place)
        if not origin:
            return False
        variable = self.variable(origin)
        if not variable:
            return self.program.declares_globally("__shared__", text_of(origin))
        if variable.scope or not variable.is_indirect or self.is_kernel or self in callers:
            return "__shared__" in variable.declaration
        return any(
            caller.is_shared(argument, callers | {self})
            for caller, call in self.program.calls_of(self)
            for argument in arguments_of(call)[variable.start :][:1]
        )

    def reads(self, memory: str) -> Iterator[Node]:
        """The places in some memory whose value is used, or whose address is passed on."""
        overwritten = [w.place for w in self.writes if text_of(child(w.node, "operator")) == "="]
        for name in self.syntax.nodes("identifier"):
            place = name
            while (outer := place.parent) and _extends(outer, place):
                place = outer
            found = self.memory_of(place) if place not in overwritten else ""
            if found and overlap(found, memory):
                yield place


def overlap(one: str, other: str) -> bool:
    """Whether two results of `memory_of` are the same, or one is a member of the other."""
    return f"{one}.".startswith(f"{other}.") or f"{other}.".startswith(f"{one}.")


def _extends(outer: Node, place: Node) -> bool:
    return outer.type in PLACES and child(outer, "argument") == place


def _written_place(node: Node) -> Node | None:
    if node.type != "call_expression":
        return child(node, "left") or child(node, "argument")
    callee, arguments = callee_of(node), arguments_of(node)
    if ATOMIC.fullmatch(callee) and arguments and not is_atomic_read(node):
        return arguments[0]
    return object_of(node) if _ATOMIC_METHOD.fullmatch(callee) else None


def is_atomic_read(call: Node) -> bool:
    """atomicAdd(p, 0) and its like change nothing."""
    kind = ATOMIC.fullmatch(callee_of(call))
    values = [text_of(each).rstrip("uUlL") for each in arguments_of(call)[1:]]
    if kind and kind[1] == "CAS":
        return len(values) == 2 and values[0] == values[1]
    return kind is not None and values == ["0"] and kind[1] in ("Add", "Sub", "Or")
