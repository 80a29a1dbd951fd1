"""Questions about a syntax tree that need no knowledge of its variables."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.syntax import ancestors, child, text_of, unwrapped

if TYPE_CHECKING:
    from tree_sitter import Node

LOOPS = ("while_statement", "do_statement", "for_statement")
PLACES = ("subscript_expression", "pointer_expression", "field_expression")
LISTS = ("argument_list", "initializer_list", "parameter_list")


class Guard(NamedTuple):
    statement: Node
    condition: Node
    arm: Node  # the part of the statement that holds the guarded code


def spelling_of(node: Node | None) -> str:
    """With its spaces, so that its words can be told apart."""
    return node.text.decode() if node and node.text else ""


def base_of(place: Node) -> Node | None:
    """The identifier from which a place or an address is reached."""
    node: Node | None = place
    while node and (node := unwrapped(node)).type != "identifier":
        if node.type in PLACES:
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


def loops_around(node: Node) -> list[Guard]:
    """The loops whose test decides how often a node runs, innermost first."""
    tests = ((each, child(each, "condition")) for each in ancestors(node) if each.type in LOOPS)
    return [Guard(loop, test, loop) for loop, test in tests if test]


def lambda_around(node: Node) -> Node | None:
    return next((each for each in ancestors(node) if each.type == "lambda_expression"), None)


def parameters_of(closure: Node) -> list[Node]:
    """The declarations of a lambda's parameters."""
    parameters = child(child(closure, "declarator"), "parameters")
    return parameters.named_children if parameters else []
