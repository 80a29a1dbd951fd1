"""Barriers and shuffles that pair up across the arms of a branch."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.syntax import child, holds, text_of
from translator.rules.lockstep.analysis import Analysis
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.groups import tile_size
from translator.rules.lockstep.meetings import Exchange
from translator.rules.lockstep.nodes import ends_with
from translator.rules.lockstep.program import Program
from translator.rules.lockstep.returns import check_returns

if TYPE_CHECKING:
    from tree_sitter import Node

DIVERGENT_BARRIER = Code(
    "divergent-barrier", Severity.WARNING, "A block's threads may not meet at the same barrier."
)
DIVERGENT_SHUFFLE = Code(
    "divergent-shuffle", Severity.WARNING, "Lanes exchange data across the arms of a branch."
)

_BRANCH_WORD = regex(r"\b(?:else|switch|return)\b|\?")
_END_OR_BRACE = regex(r"[;{]")
_LOOP_WORD = regex(r"\b(?:for|do)\b")
_BLOCK_HEAD = regex(r"else\s*(?:if\b[^\[]*\)\s*)?")


class Branch(NamedTuple):
    statement: Node
    condition: Node
    arms: list[Span]

    def arm_of(self, node: Node) -> int | None:
        number = bisect_right(self.arms, node.start_byte, key=lambda arm: arm.start) - 1
        return number if number >= 0 and node.end_byte <= self.arms[number].end else None


def _span_of(node: Node) -> Span:
    return Span(node.start_byte, node.end_byte)


def check(analysis: Analysis) -> None:
    meetings, program = analysis.meetings, analysis.program
    words = meetings.barrier_words | meetings.exchange_words
    meeting_offsets = [offset for offset, _ in program.scan.find(words)]
    for function in program.functions_using(words):
        if not _has_meeting_in_second_arm(program, function, meeting_offsets):
            continue
        has_divergent_barrier = False
        for branch in _branches(function):
            if _check_barriers(analysis, function, branch):
                has_divergent_barrier = True
            else:
                _check_exchanges(analysis, function, branch)
        if not has_divergent_barrier:
            check_returns(analysis, function)


def _has_meeting_in_second_arm(program: Program, function: Function, meetings: list[int]) -> bool:
    """Every finding needs one, and the tokens can rule it out without a parse."""
    start, end = function.scope.body
    last_meeting = meetings[bisect_left(meetings, end) - 1]
    for word in _BRANCH_WORD.finditer(program.code, start, last_meeting):
        if word[0] in ("switch", "return"):
            return True
        next_meeting = meetings[bisect_left(meetings, word.end())]
        if next_meeting < _end_of_arm(program, word.end(), end):
            return True
    return False


def _end_of_arm(program: Program, start: int, limit: int) -> int:
    """Of the statement or expression that begins here; `limit` if that is not plain to see.

    The rest of an `else if` follows an `else` of its own.
    """
    mark = _END_OR_BRACE.search(program.code, start, limit)
    if not mark or _LOOP_WORD.search(program.code, start, mark.start()):
        return limit
    if mark[0] == ";":
        return mark.start()
    is_block = _BLOCK_HEAD.fullmatch(program.code, start - len("else"), mark.start())
    return (is_block and program.scan.brackets.partner(mark.start())) or limit


def _branches(function: Function) -> Iterator[Branch]:
    for node in function.syntax.nodes("if_statement", "conditional_expression", "switch_statement"):
        condition, body = child(node, "condition"), child(node, "body")
        first, second = child(node, "consequence"), child(node, "alternative")
        if not condition:
            continue
        if body:
            cases = body.named_children
            # An arm that falls through meets the next one's barrier in the same place.
            ending = (e for e in cases if e == cases[-1] or ends_with(e, "break", "return"))
            arms = list(map(_span_of, ending))
            yield Branch(node, condition, arms)
        elif first and second:
            yield Branch(node, condition, [_span_of(first), _span_of(second)])
        elif first and node.parent and ends_with(first, "return"):
            rest = Span(node.end_byte, node.parent.end_byte)
            yield Branch(node, condition, [_span_of(first), rest])


def _check_barriers(analysis: Analysis, function: Function, branch: Branch) -> bool:
    barriers = analysis.meetings.barriers(function)
    by_arm = {}
    for number, arm in enumerate(branch.arms):
        index = bisect_left(barriers, arm.start, key=lambda each: each.start_byte)
        if index < len(barriers) and branch.arm_of(barriers[index]) == number:
            by_arm[number] = barriers[index]
    if len(by_arm) < 2 or not analysis.diverges(
        way := analysis.variation(function, branch.condition)
    ):
        return False
    first, second, *_ = sorted(map(analysis.line_of, by_arm.values()))
    analysis.report(
        DIVERGENT_BARRIER,
        branch.statement,
        f"This branch depends on the thread and has a barrier in each arm (lines {first} and "
        f"{second}). {analysis.who_shares(way)}, "
        "so one arm runs past its barrier before the other starts. "
        "Move the barrier out of the branch.",
    )
    return True


def _check_exchanges(analysis: Analysis, function: Function, branch: Branch) -> None:
    exchanges = analysis.meetings.exchanges(function)
    place = partial(bisect_left, exchanges, key=lambda each: each.node.start_byte)
    arms = [exchanges[place(arm.start) : place(arm.end)] for arm in branch.arms]
    pairs = (
        (first, second)
        for number, arm in enumerate(arms)
        for first in arm
        for second in chain.from_iterable(arms[number + 1 :])
    )
    for first, second in pairs:
        if (
            (first.operation, text_of(first.members)) == (second.operation, text_of(second.members))
            and analysis.variation(function, branch.condition).run % first.lanes != 0
            and _names_both_arms(analysis, function, branch, first)
            and (not first.only_waits or _passes_data(function, branch))
        ):
            analysis.report(
                DIVERGENT_SHUFFLE,
                branch.statement,
                f"This branch splits a warp, and `{first.operation}` in each arm (lines "
                f"{analysis.line_of(first.node)} and {analysis.line_of(second.node)}) names the "
                "lanes of both. On AMD the arms run one after the other, so the lanes never meet. "
                "Call it once, outside the branch.",
            )
            return


def _names_both_arms(
    analysis: Analysis, function: Function, branch: Branch, exchange: Exchange
) -> bool:
    """A mask that differs by lane, or that is made inside the branch, is the arm's own."""
    if not exchange.members:
        return True
    variable = function.variable(exchange.members)
    if not variable or variable.start > branch.statement.start_byte:
        return False
    if any(holds(branch.statement, each) for each in function.assignments(variable)):
        return False
    is_group = tile_size(function, exchange.members)
    is_vote = "__ballot" in text_of(variable.initial)  # it may be the condition's own
    return bool(is_group) or not (
        is_vote or analysis.variation(function, exchange.members).splits_warps
    )


def _passes_data(function: Function, branch: Branch) -> bool:
    stored = {(branch.arm_of(w.node), function.memory_of(w.place)) for w in function.writes}
    return any(
        branch.arm_of(read) not in (None, arm)
        for arm, memory in stored
        if arm is not None and memory
        for read in function.reads(memory)
    )
