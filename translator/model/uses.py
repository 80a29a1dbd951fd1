"""Where a local variable is used, and where it may change."""

from __future__ import annotations

from translator.model import calls, deduction, names, written_types
from translator.model.declarations import Declaration, declared_by, declared_name
from translator.model.expressions import call_of, call_taking, callee_name, with_parentheses
from translator.model.facts import facts
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, bounded


def local_uses(variable: Declaration) -> list[Node]:
    """Of a local variable or a parameter, in order."""
    scope = variable.scope
    if not scope:
        return []
    places = scope.named(variable.name)
    body = scope.child("body") if scope.kind == "function_definition" else None
    if body and body.fragment is not scope.fragment:
        places += body.named(variable.name)
    meant = ((each, names.resolve(each)) for each in places if each is not variable.node)
    return [each for each, found in meant if not isinstance(found, Unknown) and variable in found]


@bounded
def changes_of(variable: Declaration) -> list[Node] | Unknown:
    """The expressions that may change a local variable or a part of it."""
    if not variable.scope:
        return Unknown(f"any code may change `{variable.name}`")
    return list(filter(None, map(change_through, local_uses(variable))))


def change_through(place: Node) -> Node | None:
    """What may change the object that an expression names, or a part of it.

    That is an assignment, an increment, or anything that gets its address or a reference to it.
    """
    place = with_parentheses(place)
    outer = place.parent
    if not outer:
        return None
    kind, is_subject = outer.kind, place in (outer.child("left"), outer.child("argument"))
    if kind in ("assignment_expression", "update_expression"):
        return outer if is_subject else None
    if kind == "gnu_asm_output_operand" or (kind, outer.operator) == ("pointer_expression", "&"):
        return outer
    if kind == "field_expression" and is_subject and outer.operator == ".":
        return call_of(outer) or change_through(outer)
    if kind == "conditional_expression" and place != outer.child("condition"):
        return change_through(outer)
    type_ = deduction.type_of(place)
    is_array = isinstance(type_, Type) and type_.is_array
    if kind == "subscript_expression" and is_subject:
        is_pointer = isinstance(type_, Type) and type_.is_pointer
        return None if is_pointer else change_through(outer)
    if is_array and kind != "sizeof_expression":
        return outer
    if kind == "binary_expression" and outer.operator == ">>" and not is_subject:
        stream = deduction.type_of(outer)
        return None if isinstance(stream, Type) and stream.is_integer else outer
    if kind in ("init_declarator", "for_range_loop"):
        name = declared_name(outer.child("declarator") or outer)
        bound = name and declared_by(name)
        return outer if bound and _can_write(bound) else None
    taken = call_taking(place)
    return taken[0] if taken and _may_be_written(*taken) else None


def _can_write(declaration: Declaration) -> bool:
    type_ = deduction.declared_type(declaration)
    is_const = type_.is_const if isinstance(type_, Type) else "const" in declaration.specifiers
    return written_types.is_reference(declaration) and not is_const


def _may_be_written(call: Node, number: int) -> bool:
    found = calls.callees(call)
    if isinstance(found, Unknown):
        return True
    if found:
        return any(_can_write(each) for f in found for each in f.parameters[number : number + 1])
    # CUDA's functions, like C's, take values.
    name, called = callee_name(call), call.child("function")
    if name in facts().write_first:
        return number == 0
    is_cudas = name in facts().results or name in call.file.files.vocabulary.identifiers
    return not (is_cudas or name.endswith("_cast") or not called or written_types.is_type(called))
