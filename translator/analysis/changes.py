"""Where a function changes a variable, and which of those changes a use may see."""

from __future__ import annotations

from typing import NamedTuple

from translator.analysis.calls import variable_of
from translator.analysis.control import LOOPS, around, code_of, precedes
from translator.analysis.memory import is_indirect
from translator.model import calls
from translator.model.declarations import Declaration, declared_by, declared_name, function_around
from translator.model.deduction import declared_type
from translator.model.expressions import (
    call_of,
    call_taking,
    last_name,
    object_of,
    whole_name,
    with_parentheses,
)
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.uses import change_through, local_uses

_STEPS = ("subscript_expression", "field_expression")


class Change(NamedTuple):
    node: Node  # an assignment, an increment, a call, or whatever else gets hold of the variable
    use: Node
    member: str = ""  # the only one that it changes
    indices: tuple[Node, ...] = ()  # these choose the element
    is_of_target: bool = False  # the variable is a pointer, and this changes what it points to

    def may_change(self, member: str) -> bool:
        return not member or self.member in ("", member)

    @property
    def is_escape(self) -> bool:
        """Whether its address goes where it is not followed."""
        is_store = self.node.kind in ("assignment_expression", "update_expression")
        if is_store:
            return not self.node.children[0].holds(self.use)
        return self.node.kind not in ("call_expression", "gnu_asm_output_operand")


def changes_in(variable: Declaration, function: Declaration) -> list[Change]:
    """Of a local variable, or of a member of the function's object; through aliases too."""
    found, holders = list[Change](), {variable: False}
    for holder in (queue := [variable]):
        for change in _changes_by_name(holder, function):
            if holder != variable and _is_pointer(holder) > change.is_of_target:
                continue
            is_of_target = change.is_of_target if holder is variable else holders[holder]
            if not (alias := _bound_by(change.node)):
                found.append(change._replace(is_of_target=is_of_target))
            elif alias not in holders:
                holders[alias] = is_of_target
                queue.append(alias)
    if not variable.scope:  # the object's other methods may change it too
        own = (e for e in code_of(function, "call_expression") if _is_on_own_object(e))
        found += (Change(each, each) for each in own)
    return found


def _changes_by_name(holder: Declaration, function: Declaration) -> list[Change]:
    key = (_changes_by_name, function)
    if key not in holder.memo:
        uses = local_uses(holder) if holder.scope else _member_uses(holder, function)
        holder.memo[key] = [change for e in uses if (change := _change_at(whole_name(e), holder))]
    changes: list[Change] = holder.memo[key]
    return changes


def _is_pointer(variable: Declaration) -> bool:
    type_ = declared_type(variable)
    return isinstance(type_, Type) and type_.is_pointer


def _is_on_own_object(call: Node) -> bool:
    owner, found = object_of(call), calls.callees(call)
    methods = found if isinstance(found, list) else found.options
    return (not owner or owner.kind == "this") and any(each.enclosing_class for each in methods)


def _member_uses(member: Declaration, function: Declaration) -> list[Node]:
    places = function.body.named(member.name) if function.body else []
    return [each for each in places if variable_of(whole_name(each)) is member]


def _change_at(use: Node, variable: Declaration) -> Change | None:
    place, member, indices = with_parentheses(use), "", list[Node]()
    node, is_of_target = change_through(use), False
    while (outer := place.parent) and outer.children[0] == place and not call_of(outer):
        if outer.kind not in _STEPS and (outer.kind, outer.operator) != ("pointer_expression", "*"):
            break
        member = member or (last_name(outer).text if outer.kind == "field_expression" else "")
        indices += calls.operands_of(outer)[1:]
        place = with_parentheses(outer)
    if not node and _is_pointer(variable) and outer:
        is_passed_on = place == with_parentheses(use) and outer.kind != "field_expression"
        node = _taker_of(place) if is_passed_on else call_of(outer) or change_through(place)
        is_of_target = True
    elif node and node.kind == "pointer_expression":
        node = _taker_of(node) or node
    elif node and node.kind in ("argument_list", "binary_expression", "cast_expression"):
        node = _taker_of(place) or node  # an array, as a pointer
    return Change(node, use, member, tuple(indices), is_of_target) if node else None


def _taker_of(address: Node) -> Node | None:
    """The call or the declaration that a pointer goes to."""
    while (outer := with_parentheses(address).parent) and (
        outer.kind == "cast_expression" or outer.operator in ("+", "-")
    ):
        address = outer
    taken = call_taking(address)
    return taken[0] if taken else outer if outer and outer.kind == "init_declarator" else None


def _bound_by(node: Node) -> Declaration | None:
    is_binding = node.kind in ("init_declarator", "for_range_loop")
    name = declared_name(node.child("declarator") or node) if is_binding else None
    return declared_by(name) if name else None


def changes_reaching(changes: list[Change], use: Node) -> tuple[Node | None, list[Change]]:
    """The assignment that every way to the use has last passed, if any, and what may follow it."""
    changes = [each for each in changes if not each.is_of_target]
    home = function_around(use)
    is_in_order = not use.fragment.of_kinds("goto_statement") and all(
        each.node.fragment is use.fragment and function_around(each.node) is home
        for each in changes
    )
    if not changes or not is_in_order or _gets_alias(use) or any(e.is_escape for e in changes):
        return None, changes
    starts = (each.node for each in changes if _surely_sets(each, use))
    start = max(starts, key=lambda each: each.start, default=None)
    loops = [e for e in around(use) if e.kind in LOOPS and not (start and _repeats(e, start))]
    return start, [
        each
        for each in changes
        if not (start and precedes(each.node, start))
        and (precedes(each.node, use) or any(_repeats(loop, each.node) for loop in loops))
    ]


def _gets_alias(use: Node) -> bool:
    """Whoever reads through the alias sees the later changes too."""
    declarator = use.around("init_declarator")
    alias = declarator and _bound_by(declarator)
    return bool(alias and is_indirect(alias))


def _repeats(loop: Node, node: Node) -> bool:
    first = loop.child("initializer")
    return loop.holds(node) and not (first and first.holds(node))


def _surely_sets(change: Change, use: Node) -> bool:
    node, outer = change.node, change.node.parent
    if node.operator != "=" or node.child("left") != change.use or not precedes(node, use):
        return False
    if not outer or change.use.text != use.text:
        return False
    block = outer.parent if outer.kind == "expression_statement" else outer
    while block and block.parent and block.kind == block.parent.kind == "compound_statement":
        block = block.parent
    is_sure = bool(block and block.kind == "compound_statement") or node == outer.child(
        "initializer"
    )
    is_compiled = node.file.surely_precedes(node.site, use.site)
    return is_sure and is_compiled and bool(block and block.holds(use))
