"""Barriers that some threads skip. CUDA counts a finished thread as arrived; SYCL does not."""

from __future__ import annotations

import re
from itertools import groupby
from typing import TYPE_CHECKING

from translator.findings import Code, Severity
from translator.frontend.syntax import holds
from translator.rules.lockstep.branches import DIVERGENT_BARRIER
from translator.rules.lockstep.function import Function, is_in_lambda
from translator.rules.lockstep.returns import RETURN_BEFORE_BARRIER
from translator.rules.sycl.divergence import Divergence, comes_before, left_by
from translator.rules.sycl.predication import Predication, UnsafeError
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node

THREADS_KEPT = Code(
    "threads-kept",
    Severity.NOTE,
    "Threads that would skip a barrier now go on to it, and do nothing on the way.",
)

_DEVICE_WORDS = frozenset({"__global__", "__device__", "__syncthreads", "threadIdx"})
_CONTROL_WORD = re.compile(r"\b(?:if|for|while|switch)\b")


def apply(unit: Unit) -> None:
    if unit.view.native or unit.scan.words.isdisjoint(_DEVICE_WORDS):
        return
    divergence = Divergence(unit)
    for function in divergence.functions():
        if _CONTROL_WORD.search(divergence.program.code, *function.scope.body):
            _check(unit, divergence, function)


def _check(unit: Unit, divergence: Divergence, function: Function) -> None:
    barriers = divergence.barriers(function)
    returns = [
        leave
        for leave in function.syntax.nodes("return_statement")
        if not is_in_lambda(leave)
        and any(comes_before(leave, each) for each in barriers)
        and divergence.deciders(function, leave)
    ]
    splits = {
        statement: barrier
        for barrier in reversed(barriers)
        for statement in divergence.deciders(function, barrier)[-1:]
    }
    for jump in function.syntax.nodes("break_statement", "continue_statement"):
        loop = left_by(jump)
        skipped = (each for each in barriers if holds(loop, each))
        if jump.type == "continue_statement":
            skipped = (each for each in skipped if each.start_byte > jump.start_byte)
        barrier = next(skipped, None)
        if barrier and any(holds(loop, each) for each in divergence.deciders(function, jump)):
            splits.setdefault(jump, barrier)
    if not returns and not splits:
        return
    try:
        edits = Predication(divergence, function, barriers, returns).edits()
    except UnsafeError as obstacle:
        _warn(unit, returns, splits, str(obstacle))
        return
    # Equal insertions at one offset would be merged, so those go as one.
    for (start, end), group in groupby(edits, key=lambda edit: edit[:2]):
        unit.replace(start, end, "".join(text for _, _, text in group))
    message = (
        "Under SYCL every work-item must reach each barrier, so those that leave here stay on "
        "with a flag that keeps them idle."
    )
    unit.report(THREADS_KEPT, min(each.start_byte for each in (*returns, *splits)), message)


def _warn(unit: Unit, returns: list[Node], splits: dict[Node, Node], obstacle: str) -> None:
    danger = "Under SYCL that can give wrong results or hang"
    for leave in returns:
        message = (
            f"Some threads may return here while others go on to a barrier. {danger}, and it is "
            f"not rewritten since {obstacle}. Keep a flag, and let every thread reach the barrier."
        )
        unit.report(RETURN_BEFORE_BARRIER, leave.start_byte, message)
    for statement, barrier in splits.items():
        line = unit.scan.source.line_of(barrier.start_byte)
        message = (
            f"This depends on the thread, so not all of a block's threads may reach the barrier on "
            f"line {line} equally often. {danger}. Unless they always agree, move the barrier "
            "to where they do."
        )
        unit.report(DIVERGENT_BARRIER, statement.start_byte, message)
