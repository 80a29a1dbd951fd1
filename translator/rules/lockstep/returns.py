"""Threads that return while the others go on to a barrier."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.core.findings import Code, Severity
from translator.frontend.syntax import holds, text_of
from translator.rules.lockstep.analysis import Analysis
from translator.rules.lockstep.function import Function, Write
from translator.rules.lockstep.nodes import guards_of, lambda_around
from translator.rules.lockstep.variation import combined

if TYPE_CHECKING:
    from tree_sitter import Node

RETURN_BEFORE_BARRIER = Code(
    "return-before-barrier",
    Severity.WARNING,
    "Threads return before a barrier at which others depend on them.",
)
EARLY_RETURN_NOTE = Code(
    "early-return-note", Severity.NOTE, "Threads whose data is read after a barrier return first."
)


def check_returns(analysis: Analysis, function: Function) -> None:
    """Leaving early is harmless in itself: a barrier waits only for the threads that are left."""
    barriers = analysis.meetings.barriers(function)
    for leave in function.syntax.nodes("return_statement"):
        guards = guards_of(leave)
        if not guards or lambda_around(leave):
            continue
        later = [each for each in barriers if each.start_byte >= guards[-1].statement.end_byte]
        if not later:
            continue
        ways = [(guard, analysis.variation(function, guard.condition)) for guard in guards]
        arms = [guard.arm for guard, way in ways if analysis.diverges(way)]
        if not arms:
            continue
        stores = [
            write
            for write in reversed(function.writes_with_callees())
            if write.node.end_byte <= leave.start_byte
            and not analysis.has_barrier_between(function, write.node, leave)
            and _is_read_after(analysis, function, write, later[0])
        ]
        if not stores:
            continue
        situation = (
            f"Threads that store to `{function.memory_of(stores[0].place)}` (line "
            f"{analysis.line_of(stores[0].node)}) return here, and the others read it after the "
            f"barrier on line {analysis.line_of(later[0])}."
        )
        if holds(arms[-1], stores[0].node):
            message = (
                f"{situation} {analysis.who_shares(combined(way for _, way in ways))}, "
                "and the compiler may "
                "put this arm after the barrier. Let every thread reach the barrier, then return."
            )
            analysis.report(RETURN_BEFORE_BARRIER, leave, message)
        else:
            message = f"{situation} That works on AMD while the store stays ahead of this branch."
            analysis.report(EARLY_RETURN_NOTE, leave, message)


def _is_read_after(analysis: Analysis, function: Function, write: Write, barrier: Node) -> bool:
    """By another thread: a place that depends on the thread is its own where spelled the same."""
    memory = function.memory_of(write.place)
    return bool(memory) and any(
        read.start_byte > barrier.start_byte
        and (text_of(read) != text_of(write.place) or not analysis.variation(function, read).run)
        for read in function.reads(memory)
    )
