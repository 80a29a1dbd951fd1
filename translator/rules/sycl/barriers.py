"""Barriers that some threads skip. CUDA counts a finished thread as arrived; SYCL does not."""

from itertools import groupby

from translator.core.findings import Code, Severity
from translator.rules.lockstep.branches import DIVERGENT_BARRIER
from translator.rules.lockstep.meetings import BARRIER
from translator.rules.lockstep.returns import RETURN_BEFORE_BARRIER
from translator.rules.sycl.divergence import (
    Barriers,
    Divergence,
    Skip,
    by_lambda,
    functions_in_macros,
    whole_program,
)
from translator.rules.sycl.idle_code import UnsafeError
from translator.rules.sycl.partial_barriers import takes_turns
from translator.rules.sycl.predication import Predication
from translator.rules.unit import Unit

THREADS_KEPT = Code(
    "threads-kept",
    Severity.NOTE,
    "Threads that would skip a barrier now go on to it, and do nothing on the way.",
)

_DEVICE_WORDS = frozenset({"__global__", "__device__", "__syncthreads", "threadIdx"})


def apply(unit: Unit) -> None:
    if unit.view.native or unit.scan.words.isdisjoint(_DEVICE_WORDS):
        return
    divergence = Divergence(unit, BARRIER, lambda way: way.run > 0)
    barriers = Barriers(whole_program(unit))
    if in_macros := functions_in_macros(unit, barriers.words):
        hidden = Barriers(in_macros)
        for function in hidden.functions():
            is_in_macro = unit.scan.directive_at(function.scope.body.start)
            for meetings in by_lambda(hidden.of(function)) if is_in_macro else ():
                for skip in divergence.skips(function, meetings):
                    _warn(unit, skip, "a macro defines the function")
    for function in barriers.functions():
        if takes_turns(unit, function.scope.body.start):
            continue
        for meetings in by_lambda(barriers.of(function)):
            if skips := divergence.skips(function, meetings):
                _keep_threads(unit, Predication(divergence, function, meetings, skips), skips)


def _keep_threads(unit: Unit, predication: Predication, skips: list[Skip]) -> None:
    try:
        edits = predication.edits()
    except UnsafeError as obstacle:
        for skip in skips:
            _warn(unit, skip, str(obstacle))
        return
    # Equal insertions at one offset would be merged, so those go as one.
    for (start, end), group in groupby(edits, key=lambda edit: edit[:2]):
        unit.replace(start, end, "".join(text for _, _, text in group))
    message = (
        "Under SYCL every work-item must reach each barrier, so those that leave here stay on "
        "with a flag that keeps them idle."
    )
    unit.report(THREADS_KEPT, min(each.start for each in skips), message)


def _warn(unit: Unit, skip: Skip, obstacle: str) -> None:
    danger = "Under SYCL that can give wrong results or hang"
    if skip.is_return:
        message = (
            f"Some threads may return here while others go on to a barrier. {danger}, and it is "
            f"not rewritten since {obstacle}. Keep a flag, and let every thread reach the barrier."
        )
        unit.report(RETURN_BEFORE_BARRIER, skip.start, message)
    else:
        line = unit.scan.source.line_of(skip.meeting.start_byte)
        message = (
            f"This depends on the thread, so not all of a block's threads may reach the barrier on "
            f"line {line} equally often. {danger}. Unless they always agree, move the barrier "
            "to where they do."
        )
        unit.report(DIVERGENT_BARRIER, skip.start, message)
