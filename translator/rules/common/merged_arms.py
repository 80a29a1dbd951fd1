"""Gives the arms of a branch one barrier, where each had its own.

if (c) { a; __syncthreads(); b; }        { const int arm = (c) ? 0 : 1;
else { x; __syncthreads(); y; }     ->     if (arm == 0) { a; } else if (arm == 1) { x; }
                                           __syncthreads();
                                           if (arm == 0) { b; } else if (arm == 1) { y; } }
"""

from __future__ import annotations

from itertools import pairwise

from translator.analysis.control import arms_of, jumps_out_of, statements_in, test_of
from translator.core.edits import Piece
from translator.core.spans import Span
from translator.model.declarations import Declaration, declarations_in
from translator.model.syntax import Node
from translator.model.uses import local_uses
from translator.rules.common.waiting import analysis_of, free_name
from translator.rules.unit import Unit


def merged_arms(
    unit: Unit, function: Declaration, branch: Node, only_if: str = ""
) -> list[Piece] | None:
    """The branch's new text. None unless all the arms have equally many plain barriers."""
    tests, arms, whole = list[Span | None](), [branch], _span(unit, branch)
    while arms[-1].kind == "if_statement" and (test := test_of(arms[-1])):
        is_plain = len(arms[-1].children[0].children) == 1 and test.kind != "declaration"
        tests.append(_span(unit, test) if is_plain else None)
        arms[-1:] = arms_of(arms[-1])
    if len(arms) != len(tests) + 1 or not whole or unit.scan.directives_in(whole):
        return None
    cut = [_cut_at_barriers(unit, function, each) for each in arms]
    if not tests or not all(tests) or not all(cut) or len(set(map(len, cut))) > 1:
        return None
    arm, line = free_name(unit, "arm"), unit.new_line_like(whole.start)
    pieces: list[Piece] = [f"{{ const int {arm} = ", f"!{only_if} ? -1 : " if only_if else ""]
    for number, test_span in enumerate(filter(None, tests)):
        pieces += ["(", test_span, f") ? {number} : "]
    pieces.append(f"{len(tests)};")
    for step, spans in enumerate(zip(*cut, strict=True)):
        if step % 2:
            # A second barrier does no harm, and other rules may have edits for it.
            kept = [each for each in spans[1:] if unit.scan.at(each) != "__syncthreads();"]
            pieces += (piece for each in (spans[0], *kept) for piece in (line, each))
            for each in spans[1:]:
                if each not in kept:
                    unit.claim(each.start)
            continue
        for number, each in enumerate(spans):
            if unit.source.text[each.start : each.end].strip():
                pieces += [f"{line}if ({arm} == {number}) {{", each, "}"]
    return [*pieces, f"{line}}}"]


def _span(unit: Unit, node: Node) -> Span | None:
    return unit.model.span_of(node, at=node.site)


def _cut_at_barriers(unit: Unit, function: Declaration, arm: Node) -> list[Span]:
    """The code before the first barrier, that barrier, the code after it, and so on."""
    collectives = [e for e in analysis_of(unit).collectives.of(function) if e.is_barrier]
    plain = {each.node.parent for each in collectives if each.only_waits and not each.callee}
    statements = statements_in(arm)
    barriers = [each for each in statements if any(each.holds(e.node) for e in collectives)]
    whole, spans = _span(unit, arm), [_span(unit, each) for each in barriers]
    if not whole or not spans or not all(spans) or not plain >= set(barriers) or jumps_out_of(arm):
        return []
    for variable in (d for each in statements for d in declarations_in(each)):
        last = max(each.start for each in [variable.node, *local_uses(variable)])
        if any(variable.node.start < each.start < last for each in barriers):
            return []
    braces = arm.kind == "compound_statement"
    if braces and unit.scan.code[whole.start] != "{":
        return []
    inner = (edge for each in filter(None, spans) for edge in each)
    return [Span(*each) for each in pairwise([whole.start + braces, *inner, whole.end - braces])]
