"""Finds the statements in which the two warps of a wavefront may hold each other's fragments.

That lets MFMA run at its full rate, and is right only while neither warp goes its own way. So every
branch on the way to a load or a product must be the same for all 64 lanes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from translator.analysis.control import JUMPS, LOOPS, guards_of, left_by
from translator.analysis.variation import WAVEFRONT
from translator.model.declarations import FUNCTIONS, Declaration
from translator.model.syntax import Node
from translator.rules.common.waiting import analysis_of
from translator.rules.unit import Unit


class Product(NamedTuple):
    """One `mma_sync`, or all those that share a fragment or its declaration."""

    calls: frozenset[Node]
    operands: frozenset[Declaration]
    accumulators: frozenset[Declaration]

    @property
    def ties(self) -> set[object]:
        return {*(each.statement for each in self.operands), *self.accumulators}


class Pairing(NamedTuple):
    first: Node
    last: Node  # a statement of the same block
    product: Product


def pairings(unit: Unit, products: list[Product], loads: set[Node]) -> Iterator[Pairing]:
    """`loads` are the calls of `load_matrix_sync`."""
    for product in _joined(products):
        uses = [use for each in product.operands for use in unit.model.uses_of(each)]
        calls = {use.around("call_expression") or use for use in uses}
        statements = (
            _statements_around(unit, product, calls) if calls <= loads | product.calls else []
        )
        if statements and _keeps_together(unit, statements, calls):
            yield Pairing(statements[0], statements[-1], product)


def _joined(products: list[Product]) -> list[Product]:
    groups: list[Product] = []
    for product in products:
        tied = [product, *(each for each in groups if each.ties & product.ties)]
        groups = [each for each in groups if each not in tied]
        groups.append(Product(*(frozenset().union(*parts) for parts in zip(*tied, strict=True))))
    return groups


def _statements_around(unit: Unit, product: Product, calls: set[Node]) -> list[Node]:
    """The outermost run with a loop, in which only the products touch the accumulators."""
    uses = (use for each in product.accumulators for use in unit.model.uses_of(each))
    others = [each for each in uses if each.around("call_expression") not in product.calls]
    others += (each.node for each in product.accumulators)
    found: list[Node] = []
    for block in min(calls, key=lambda each: each.start).ancestors():
        if block.kind in FUNCTIONS:
            break
        if block.kind == "compound_statement" and all(map(block.holds, calls)):
            children = block.children
            used = [n for n, each in enumerate(children) if any(map(each.holds, calls))]
            run = children[used[0] : used[-1] + 1]
            if any(each.holds(other) for each in run for other in others):
                break
            found = run
    has_loop = any(
        loop.holds(e) for each in found for loop in each.find(*LOOPS) for e in product.calls
    )
    # A lambda could touch them from anywhere.
    owners = {each.around(*FUNCTIONS) for each in (*others, *calls)}
    return found if has_loop and len(owners) == 1 else []


def _keeps_together(unit: Unit, statements: list[Node], calls: set[Node]) -> bool:
    def is_inside(node: Node) -> bool:
        return any(each.holds(node) for each in statements)

    for jump in (jump for each in statements for jump in each.find(*JUMPS)):
        goal = None if jump.kind == "goto_statement" else left_by(jump)
        if not goal or not is_inside(goal) or any(map(goal.holds, calls)):
            return False
    guards = {guard for each in calls for guard in guards_of(each) if is_inside(guard.statement)}
    uniformity = analysis_of(unit).uniformity
    return not any(uniformity.of(each.test).may_split(WAVEFRONT) for each in guards)
