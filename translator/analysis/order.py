"""Whether it matters if threads that skip a barrier wait for the others, and do not run ahead."""

from __future__ import annotations

from collections.abc import Iterator

from translator.analysis.control import guards_of, left_by, may_follow, precedes, test_of
from translator.analysis.memory import Access
from translator.analysis.program import Analysis
from translator.analysis.waits import first_thread
from translator.model.calls import operands_of
from translator.model.declarations import Declaration, function_around
from translator.model.functions import is_kernel
from translator.model.syntax import Node

_BELOW, _ABOVE = ("<", "<="), (">", ">=")


def overtaking(analysis: Analysis, function: Declaration, cause: Node) -> Access | None:
    """A use of memory that the skipping threads make on their way to the kernel's end.

    Under CUDA it comes before the barrier opens, and the others use that memory too.
    """
    goal = left_by(cause)
    if cause.kind == "goto_statement" and goal and goal.parent:
        skipped = [e for e in goal.parent.children if precedes(cause, e) and precedes(e, goal)]
    else:
        skipped = [] if cause.kind == "return_statement" else [goal or cause]
    places = [(function, skipped)]
    for home, parts in places:
        barriers = analysis.collectives.barriers(home)
        if parts and any(_surely_follows(parts[-1], each) for each in barriers):
            continue  # the threads would wait at different barriers, which has no meaning
        if parts and (found := next(_conflicts(analysis, home, parts), None)):
            return found
        for site in [] if is_kernel(home) else analysis.skips.sites(home):
            caller = function_around(site)
            places += [(caller, [site])] if caller and (caller, [site]) not in places else []
    return None


def _surely_follows(node: Node, barrier: Node) -> bool:
    return precedes(node, barrier) and all(e.arm.holds(node) for e in guards_of(barrier))


def _conflicts(analysis: Analysis, function: Declaration, parts: list[Node]) -> Iterator[Access]:
    accesses = analysis.memory.accesses(function)
    inside = [each for each in accesses if any(part.holds(each.node) for part in parts)]
    for late in accesses:
        if not precedes(parts[-1], late.node) or not may_follow(parts[-1], late.node):
            continue
        is_own = analysis.uniformity.of(late.place).run == 1  # then the same words mean the same
        others = (e for e in inside if not (is_own and e.place.text == late.place.text))
        if any((e.is_write or late.is_write) and e.region.overlaps(late.region) for e in others):
            # The first thread is the last to leave any loop or branch that counts them off.
            yield from [late] * (first_thread(analysis, late.node) != 0)


def are_opposed(first: Node, second: Node) -> bool:
    """Whether two `if`s test one value so that they are like the arms of one."""
    ifs = (e for e in (first, second) if e.kind == "if_statement" and not e.child("alternative"))
    tests = list(filter(None, map(test_of, ifs)))
    if len(tests) < 2 or first.parent != second.parent or tests[0].text == tests[1].text:
        return False
    operators = [each.operator for each in tests]
    if len({(operands_of(each)[0] if each.operator else each).text for each in tests}) > 1:
        return False
    return not any(all(each in way for each in operators) for way in (_BELOW, _ABOVE))
