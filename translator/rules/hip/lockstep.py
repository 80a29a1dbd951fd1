"""Code that needs threads to progress independently, as AMD's do not. See docs/hip.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.core.findings import Code, Severity
from translator.rules.common import waiting
from translator.rules.common.waiting import analysis_of, line_of
from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.rule import rule
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from translator.analysis.crossings import LastStore

EARLY_RETURN_NOTE = Code(
    "early-return-note", Severity.NOTE, "Threads whose data is read after a barrier return first."
)
MISSING_FENCE = Code(
    "missing-fence", Severity.NOTE, "Fences are added, since the last block reads others' results."
)
PARTIAL_MATCH = Code(
    "partial-match", Severity.WARNING, "A match finds only the lanes in its own arm of a branch."
)

_LOCKSTEP = "The threads of an AMD wavefront, which may be two warps, run in lockstep"
_COUNTERS = ("atomicInc", "atomicAdd", "atomicDec", "atomicSub")


def _lanes(unit: Unit) -> int:
    return 64 if may_have_wide_waves(unit.options.archs) else 32


@rule(
    words=waiting.DEVICE_WORDS,
    codes=[
        *(waiting.DIVERGENT_BARRIER, waiting.DIVERGENT_SHUFFLE, waiting.RETURN_BEFORE_BARRIER),
        *(waiting.THREADS_KEPT, EARLY_RETURN_NOTE, PARTIAL_MATCH),
    ],
)
def arms_that_wait_for_each_other(unit: Unit) -> None:
    if unit.view.native:
        return
    from translator.analysis.glances import functions_that_may_cross

    analysis = analysis_of(unit)
    for function in functions_that_may_cross(analysis.collectives):
        from translator.analysis import crossings
        from translator.rules.common.merged_arms import merged_arms

        pairs = crossings.pairs_across_arms(analysis, function)
        found = [each for each in pairs if each.way.splits(_lanes(unit)) or not each.is_of_barriers]
        for pair in found:
            if any(e is not pair and e.branch.holds(pair.branch) for e in found):
                continue
            span = unit.model.span_of(pair.branch)
            if span and (pieces := merged_arms(unit, function, pair.branch)):
                unit.replace(*span, pieces)
                message = f"{_LOCKSTEP}, so the arms of this branch now share their barriers."
                unit.report(waiting.THREADS_KEPT, span.start, message)
            elif crossings.only_combines_atomics(analysis, pair):
                message = (
                    f"{_LOCKSTEP}, so `{pair.first.name}` finds only the lanes of its own arm. "
                    "Sums that are gathered for one atomic stay right. If each key must have a "
                    "single leader, call it once, outside the branch."
                )
                unit.report(PARTIAL_MATCH, waiting.site_in(unit, pair.branch), message)
            else:
                waiting.report_pair(unit, pair, _LOCKSTEP)
        if not any(each.is_of_barriers for each in found):
            for each in crossings.stores_before_returns(analysis, function, _lanes(unit)):
                _keep_store_ahead(unit, each)


def _keep_store_ahead(unit: Unit, found: LastStore) -> None:
    """The compiler may run an arm that returns after the rest, so the return moves out of it."""
    from translator.analysis.control import is_last_in

    situation = (
        f"Threads that store to `{found.store.region}` (line {line_of(found.store.node)}) return "
        f"here, and the others read it after the barrier on line {line_of(found.barrier)}."
    )
    leave, branch = map(unit.model.span_of, (found.leave, found.branch))
    if not found.is_in_arm:
        message = f"{situation} That works on AMD while the store stays ahead of this branch."
        unit.report(EARLY_RETURN_NOTE, found.leave.site, message)
    elif leave and branch and not found.leave.children and is_last_in(found.branch, found.leave):
        flag = waiting.free_name(unit, f"leaves_{line_of(found.leave)}")
        unit.wrap(branch, f"{{ volatile bool {flag} = false; ", f" if ({flag}) return; }}")
        unit.replace(*leave, f"{flag} = true;")
        message = f"{situation} They now return after the branch, which keeps the store ahead."
        unit.report(waiting.THREADS_KEPT, leave.start, message)
    else:
        message = (
            f"{situation} {_LOCKSTEP}, and the compiler may put this arm after the barrier. Let "
            "every thread reach the barrier, then return."
        )
        unit.report(waiting.RETURN_BEFORE_BARRIER, found.leave.site, message)


@rule(words=waiting.DEVICE_WORDS, codes=[waiting.SPIN_IN_WAVEFRONT])
def loops_that_wait_for_a_neighbour(unit: Unit) -> None:
    if not unit.view.native:
        waiting.report_spins(unit, _lanes(unit), _LOCKSTEP)


@rule(words=_COUNTERS, codes=[MISSING_FENCE])
def fences_for_the_last_block(unit: Unit) -> None:
    if unit.view.native:
        return
    from translator.analysis.crossings import unpublished_store

    for counter in unit.model.calls_to(_COUNTERS):
        store = unpublished_store(analysis_of(unit), counter)
        if store and (span := unit.model.span_of(counter)):
            ticket = waiting.free_name(unit, "ticket")
            before = f"[&] {{ __threadfence(); auto {ticket} = "
            unit.wrap(span, before, f"; __threadfence(); return {ticket}; }}()")
            message = (
                f"The last block to pass this counter reads `{store.region}`, but no fence "
                f"followed the store on line {line_of(store.node)}. On AMD the count could "
                "arrive before the data, so the counter now has a fence on each side."
            )
            unit.report(MISSING_FENCE, span.start, message)
