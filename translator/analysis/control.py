"""Branches, loops and jumps: what decides whether a piece of code runs."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from translator.model.declarations import FUNCTIONS, Declaration, function_around
from translator.model.expressions import bare
from translator.model.functions import bodies_of
from translator.model.syntax import Node

LOOPS = ("while_statement", "do_statement", "for_statement", "for_range_loop")
BRANCHES = ("if_statement", "switch_statement", "conditional_expression")
JUMPS = ("return_statement", "break_statement", "continue_statement", "goto_statement")


class Guard(NamedTuple):
    statement: Node  # a branch, a loop, or `&&` or `||`
    test: Node
    arm: Node  # the part of the statement that holds the guarded code


def code_of(function: Declaration, *kinds: str) -> list[Node]:
    """Its own nodes, those of its initialisers and default arguments too, but not its lambdas'."""
    roots = dict.fromkeys([function.statement, *bodies_of(function)])
    found = dict.fromkeys(each for root in roots for each in root.find(*kinds))
    if not any(root.find("lambda_expression", "field_declaration_list") for root in roots):
        return list(found)
    return [each for each in found if function_around(each) is function]


def around(node: Node) -> Iterator[Node]:
    """Its ancestors within its function."""
    return takewhile(lambda each: each.kind not in FUNCTIONS, node.ancestors())


def precedes(first: Node, second: Node) -> bool:
    return first.fragment is second.fragment and first.end <= second.start


def test_of(statement: Node) -> Node | None:
    test = statement.child("right" if statement.kind == "for_range_loop" else "condition")
    return test and bare(test)


def guards_of(node: Node) -> list[Guard]:
    """The branches and loops that decide whether and how often a node runs, innermost first."""
    guards, inner, case = [], node, node
    for outer in around(node):
        test = None
        if outer.kind == "case_statement":
            case = outer
        elif outer.kind in LOOPS:
            test = None if inner == outer.child("initializer") else test_of(outer)
        elif outer.kind in BRANCHES and inner != outer.child("condition"):
            test = test_of(outer)
        elif outer.operator in ("&&", "||", "and", "or") and inner == outer.child("right"):
            test = outer.child("left")
        if test:
            guards.append(Guard(outer, test, case if outer.kind == "switch_statement" else inner))
        inner = outer
    return guards


def branches_around(node: Node) -> list[Guard]:
    return [each for each in guards_of(node) if each.statement.kind in BRANCHES]


def arms_of(branch: Node) -> list[Node]:
    """Of an `if` or a `?:`."""
    arms = filter(None, map(branch.child, ("consequence", "alternative")))
    return [(each.children or [each])[-1] if each.kind == "else_clause" else each for each in arms]


def statements_in(statement: Node) -> list[Node]:
    return statement.children if statement.kind == "compound_statement" else [statement]


def ends_with(statement: Node, *keywords: str) -> bool:
    while statement.kind in ("compound_statement", "case_statement") and statement.children:
        statement = statement.children[-1]
    return statement.kind.removesuffix("_statement") in keywords


def is_last_in(statement: Node, jump: Node) -> bool:
    """Whether nothing else in the statement would run if the jump were left out."""
    node = jump
    while node != statement and (parent := node.parent):
        is_last = parent.kind == "compound_statement" and parent.children[-1] == node
        if not is_last and parent.kind not in ("if_statement", "else_clause"):
            return False
        node = parent
    return True


def left_by(jump: Node) -> Node | None:
    """The loop or switch of a `break` or `continue`, and the label of a `goto`."""
    if jump.kind == "goto_statement":
        labels = jump.fragment.of_kinds("labeled_statement")
        return next((e for e in labels if e.children[0].text == jump.children[0].text), None)
    kinds = {"break_statement": (*LOOPS, "switch_statement"), "continue_statement": LOOPS}
    return next((each for each in around(jump) if each.kind in kinds.get(jump.kind, ())), None)


def jumps_out_of(statement: Node) -> list[Node]:
    home = function_around(statement)
    own = (each for each in statement.find(*JUMPS) if function_around(each) is home)
    return [each for each in own if not ((goal := left_by(each)) and statement.holds(goal))]


def may_follow(first: Node, second: Node) -> bool:
    """Whether a thread could go on from one node to the other, if it took no jump."""
    shared = [each for each in around(first) if each.holds(second)]
    if any(each.kind in LOOPS for each in shared):
        return True
    is_in_other_arm = bool(shared) and any(
        guard.statement == shared[0] for guard in branches_around(first)
    )
    return precedes(first, second) and not is_in_other_arm


def passes(jump: Node, node: Node) -> bool:
    """Whether a thread that takes the jump runs the node less or more often than the others."""
    goal = left_by(jump)
    if not goal:
        return may_follow(jump, node) and not jump.holds(node)
    if jump.kind == "goto_statement":
        low, high = sorted((jump.start, goal.start))
        loops = (e for e in around(jump) if e.kind in LOOPS and not e.holds(goal))
        is_between = jump.fragment is node.fragment and low <= node.start < high
        return is_between or any(each.holds(node) for each in loops)
    ends_rounds = jump.kind == "break_statement" and goal.kind in LOOPS
    return goal.holds(node) and (ends_rounds or precedes(jump, node))
