"""Follows objects, lambdas and functors from one function to another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.lexer import words_in
from translator.frontend.syntax import arguments_of, callee_of, child, object_of, text_of, unwrapped
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.nodes import LISTS, parameters_of, spelling_of
from translator.rules.lockstep.records import Record
from translator.rules.lockstep.variables import Variable

if TYPE_CHECKING:
    from tree_sitter import Node

CALL_OPERATOR = "operator()"
# These bound the recursion, for generated code.
DEEPEST_CALLS = 16
_MOST_VARIABLES = 100


class Origin(NamedTuple):
    """One way in which an expression may get its value."""

    function: Function
    node: Node | None  # where the trail ends
    spelled: str  # that node, after the declarations on the way to it


def origins(
    function: Function, node: Node, seen: set[tuple[Function, Variable]] | None = None
) -> list[Origin]:
    node, seen = unwrapped(node), set() if seen is None else seen
    while node.type == "pointer_expression":
        node = unwrapped(child(node, "argument") or node.children[0])
    variable = function.variable(node)
    if not variable:
        declared = function.owner if node.type == "this" else _member_types(function, node)
        return [Origin(function, node, f"{declared} {spelling_of(node)}")]
    is_new = (function, variable) not in seen and len(seen) < _MOST_VARIABLES
    seen.add((function, variable))
    given = [(function, variable.initial)] if variable.initial else given_for(function, variable)
    earlier = [each for source in given if is_new for each in origins(*source, seen)]
    declared = variable.declaration + _template_arguments(function, variable)
    return [
        each._replace(spelled=f"{declared} {each.spelled}")
        for each in earlier or [Origin(function, None, "")]
    ]


def _template_arguments(function: Function, variable: Variable) -> str:
    """What the calls write between their angle brackets, if the variable's type may be there."""
    parameters = function.head.partition(function.name + "(")[0].rpartition(">")[0]
    if not variable.scope or words_in(parameters).isdisjoint(variable.declaration.split()[:-1]):
        return ""
    calls = function.program.calls_of(function)
    return "".join(f" {spelling_of(child(call, 'function'))}" for _, call in calls)


def _member_types(function: Function, node: Node) -> str:
    """With the objects' own declarations, since a template's argument may be the type."""
    program, name = function.program, text_of(child(node, "field") or node)
    if node.type == "field_expression":
        records = program.records_with(name)
    else:
        records = [each for each in own_records(function) if name in each.members]
    types = [each.members[name].type for each in records]
    for record in records if node.type == "identifier" else ():
        head = words_in(record.program.scan.at(record.scope.head))
        if not head.isdisjoint(words_in(record.members[name].type)):
            objects = ((f, object_of(call)) for f, call in program.calls_of(function))
            variables = (f.variable(each) for f, each in objects if each)
            types += [f"{v.declaration} {spelling_of(v.initial)}" for v in variables if v]
    return " ".join(types)


def own_records(function: Function) -> list[Record]:
    """A method's class and its bases."""
    records = function.program.records_in(function.owner) if function.owner else []
    return [each for record in records for each in record.family()]


def given_for(function: Function, variable: Variable) -> list[tuple[Function, Node]]:
    """The arguments for a parameter of the function, or of a lambda in it."""
    if not variable.scope:
        number, calls = variable.start, function.program.calls_of(function)
    elif variable.scope.type == "lambda_expression":
        number = sum(each.end_byte <= variable.start for each in parameters_of(variable.scope))
        calls = list(_calls_through(function, variable.scope, set()))
    else:
        return []
    return [(caller, each) for caller, call in calls for each in arguments_of(call)[number:][:1]]


def callees(function: Function, call: Node) -> list[Function]:
    """The definitions that a call may mean, by name, by object and by the count of arguments."""
    called, target = child(call, "function"), object_of(call)
    if called and (function.variable(called) or called.type in _TEMPORARIES):
        found = _methods(function, called, CALL_OPERATOR)
    elif target:
        found = _methods(function, target, callee_of(call))
    else:
        found = function.program.definitions(callee_of(call))
        if called and "::" not in text_of(called) and any(each.owner for each in found):
            own = {each.name for each in own_records(function)}
            free = [f for f in found if f.owner in ("", f.name) or not own_records(f)]
            found = [each for each in found if each.owner in own] or free
    return [each for each in found if each.accepts(len(arguments_of(call)))]


_TEMPORARIES = ("call_expression", "compound_literal_expression")


def _methods(function: Function, target: Node, name: str) -> list[Function]:
    """Of the object's class. If that cannot be told, of any class."""
    found = [each for each in function.program.definitions(name) if each.owner]
    sources = origins(function, target) if found else []
    words = words_in(" ".join(each.spelled for each in sources))
    records = [record for word in words for record in function.program.records_in(word)]
    classes = words | {each.name for record in records for each in record.family()}
    if name == CALL_OPERATOR or records:
        return [each for each in found if each.owner in classes]
    return [each for each in found if each.owner in classes] or found


def closures(function: Function, call: Node) -> list[tuple[Function, Node]]:
    """The lambdas that a call may run, each with the function in which it is written."""
    called = child(call, "function")
    if not called or not (function.variable(called) or called.type == "lambda_expression"):
        return []
    ends = ((each.function, each.node) for each in origins(function, called))
    return [(home, node) for home, node in ends if node and node.type == "lambda_expression"]


def find_calls(function: Function) -> Iterator[tuple[Function, Node]]:
    """With a kernel's launches, and the calls of a functor wherever it is passed."""
    is_functor = function.name == CALL_OPERATOR
    word = function.owner if is_functor else function.name
    for file in function.program.files_with(word, far=True):
        for caller in file.functions_using([word]):
            calls = [(caller, each) for each in caller.calls if callee_of(each) == word]
            if is_functor:
                calls = list(_functor_calls(caller, word))
            yield from (each for each in calls if function in callees(*each))


def _functor_calls(function: Function, name: str) -> Iterator[tuple[Function, Node]]:
    seen: set[tuple[Function, Variable]] = set()
    for node in function.syntax.nodes("identifier", *_TEMPORARIES):
        if variable := function.variable(node):
            is_functor = name in words_in(variable.declaration)
        else:
            is_functor = any(name in words_in(spelling_of(each)) for each in node.children[:1])
        if is_functor:
            yield from _calls_through(function, node, seen)


def _calls_through(
    function: Function, value: Node, seen: set[tuple[Function, Variable]]
) -> Iterator[tuple[Function, Node]]:
    """Where a lambda or a functor is called, in this function or in those that are given it."""
    outer = value.parent
    if not outer:
        return
    if outer.type == "call_expression" and child(outer, "function") == value:
        yield function, outer
    holders: list[tuple[Function, Variable | None]] = []
    if outer.type == "init_declarator" and child(outer, "value") == value:
        holders = [(function, function.variable(outer.named_children[0]))]
    elif outer.type in LISTS and outer.parent and outer.parent.type == "call_expression":
        number = outer.named_children.index(value)
        found = callees(function, outer.parent)
        holders = [(each, held) for each in found for held in each.parameters[number:][:1]]
    for holder, variable in holders:
        if variable and (holder, variable) not in seen and len(seen) < _MOST_VARIABLES:
            seen.add((holder, variable))
            for use in holder.uses(variable):
                yield from _calls_through(holder, use, seen)
