"""One function's variables, and the memory that it reads and writes. Parsed on first use."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.conditions import evaluate
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scopes import Scope
from translator.frontend.syntax import (
    Syntax,
    ancestors,
    arguments_of,
    callee_of,
    child,
    holds,
    object_of,
    text_of,
    unwrapped,
)

if TYPE_CHECKING:
    from tree_sitter import Node

    from translator.rules.lockstep.program import Program

ATOMIC = regex(r"atomic(Add|Sub|Exch|Min|Max|Inc|Dec|CAS|And|Or|Xor)(?:_block|_system)?")
LOOPS = ("while_statement", "do_statement", "for_statement")
_ATOMIC_METHOD = regex(r"store|exchange|fetch_\w+|compare_exchange_\w+")
_PARAMETER_NAME = regex(r"(\w+)\s*(?:\[[^\]]*\]\s*)*(?:=.*)?$", re.DOTALL)
_TILE = regex(r"(?:thread_block_tile|tiled_partition)\s*(?:<([^,>]+)|\(.*,(\w+)\))")
_WHOLE_BLOCK = regex(r"\b(?:thread_block|grid_group)\b|this_thread_block|this_grid")
_PLACES = ("subscript_expression", "pointer_expression", "field_expression")


class Variable(NamedTuple):
    name: str
    declaration: str  # its type and its declarator, as written
    scope: Node | None = None  # None for a parameter
    start: int = -1  # of a local; a parameter's number
    initial: Node | None = None

    @property
    def is_indirect(self) -> bool:
        return "*" in self.declaration or "&" in self.declaration or "auto" in self.declaration


class Write(NamedTuple):
    node: Node  # the assignment or the atomic call
    place: Node


class Guard(NamedTuple):
    statement: Node
    condition: Node
    arm: Node  # the part of the statement that holds the guarded code


class Function:
    def __init__(self, program: Program, scope: Scope) -> None:
        self.program, self.scope = program, scope
        self.name = scope.name.rpartition(":")[2]
        self.head = program.scan.at(scope.head)
        self.is_kernel = "__global__" in self.head
        self._all_writes: list[Write] | None = None

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.program.code[self.scope.head.start : self.scope.body.end])

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax(self.program.data, self.scope.body)

    @cached_property
    def calls(self) -> list[Node]:
        return self.syntax.nodes("call_expression")

    @cached_property
    def _variables(self) -> dict[str, list[Variable]]:
        scan = self.program.scan
        found = defaultdict(list)
        parameters = scan.scopes.parameters_of(self.scope.head)
        spans = scan.brackets.split(parameters.start + 1, parameters.end - 1) if parameters else []
        for number, span in enumerate(spans):
            if name := _PARAMETER_NAME.search(scan.at(span)):
                found[name[1]].append(
                    Variable(name[1], scan.at(span).replace("[", "*["), None, number)
                )
        for declaration in self.syntax.nodes("declaration"):
            declarators = declaration.children_by_field_name("declarator")
            kind = (
                scan.code[declaration.start_byte : declarators[0].start_byte] if declarators else ""
            )
            for declarator in declarators:
                local = _local(kind, declarator, declaration.parent)
                found[local.name].append(local)
        return found

    def variable(self, use: Node) -> Variable | None:
        candidates = self._variables.get(text_of(use), ())
        return next(
            (
                each
                for each in reversed(candidates)
                if not each.scope or (each.start <= use.start_byte and holds(each.scope, use))
            ),
            None,
        )

    def _group_type(self, group: Node) -> str:
        variable = self.variable(group)
        return variable.declaration + text_of(variable.initial) if variable else text_of(group)

    def tile_size(self, group: Node) -> int | None:
        """The most threads that a cooperative group has, if it is a part of a warp."""
        spelled = self._group_type(group)
        tile = _TILE.search(spelled)
        if not tile:
            return 32 if "coalesced_" in spelled else None
        return evaluate(tile[1] or tile[2], self.program.constant) or 32

    def is_whole_block(self, group: Node) -> bool:
        return not self.tile_size(group) and bool(_WHOLE_BLOCK.search(self._group_type(group)))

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
        if variable.scope or not variable.is_indirect or self in callers:
            return "__shared__" in variable.declaration
        return any(
            caller.is_shared(argument, callers | {self})
            for caller, argument in self.arguments_for(variable)
        )

    def arguments_for(self, parameter: Variable) -> Iterator[tuple[Function, Node]]:
        for caller, call in self.program.calls_of(self):
            for argument in arguments_of(call)[parameter.start :][:1]:
                yield caller, argument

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
    return outer.type in _PLACES and child(outer, "argument") == place


def _local(kind: str, declarator: Node, scope: Node | None) -> Variable:
    initial = child(declarator, "value")
    if initial:
        declarator = child(declarator, "declarator") or declarator
    name = declarator
    while name.type != "identifier" and name.named_child_count:
        name = child(name, "declarator") or name.named_children[0]
    spelled = f"{kind} {text_of(declarator).partition('[')[0]}"
    return Variable(text_of(name), spelled, scope, declarator.start_byte, initial)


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


def base_of(place: Node) -> Node | None:
    """The identifier from which a place or an address is reached."""
    node: Node | None = place
    while node and (node := unwrapped(node)).type != "identifier":
        if node.type in _PLACES:
            node = child(node, "argument")
        else:
            is_offset = (
                node.type == "binary_expression" and text_of(child(node, "operator")) in "+-"
            )
            node = child(node, "left") if is_offset else None
    return node


def guards_of(node: Node) -> list[Guard]:
    """The branches that decide whether a node runs, innermost first."""
    guards, inner, case = [], node, node
    for outer in ancestors(node):
        condition = child(outer, "condition")
        if outer.type == "case_statement":
            case = outer
        elif condition and inner != condition and outer.type not in LOOPS:
            arm = case if outer.type == "switch_statement" else inner
            guards.append(Guard(outer, condition, arm))
        inner = outer
    return guards


def ends_with(statement: Node, *keywords: str) -> bool:
    while statement.type in ("compound_statement", "case_statement") and statement.named_children:
        statement = statement.named_children[-1]
    return statement.type.removesuffix("_statement") in keywords


def is_in_lambda(node: Node) -> bool:
    return any(each.type == "lambda_expression" for each in ancestors(node))
