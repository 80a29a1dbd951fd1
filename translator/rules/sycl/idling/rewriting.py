"""Rewrites each function that needs it, and reports those that cannot be rewritten."""

from __future__ import annotations

from translator.analysis.collectives import BLOCK, Collective
from translator.analysis.crossings import pairs_across_arms
from translator.analysis.order import are_opposed, overtaking
from translator.analysis.program import Analysis
from translator.analysis.skips import Skip
from translator.core.edits import Edit
from translator.model.declarations import Declaration
from translator.model.deduction import returns_of
from translator.model.functions import is_kernel
from translator.rules.common import waiting
from translator.rules.common.waiting import analysis_of, line_of, site_in
from translator.rules.sycl.device_library.warps import PARTIAL_ADVICE, PARTIAL_SUB_GROUP
from translator.rules.sycl.idling.flags import Flags, add_parameter, has_deduced_result
from translator.rules.sycl.idling.predication import Predication
from translator.rules.sycl.idling.text import UnsafeError
from translator.rules.unit import Unit

_ONE_BY_ONE = "Under SYCL the arms run one after the other"


def rewrite(unit: Unit, functions: list[Declaration]) -> None:
    analysis = analysis_of(unit)
    flags, flag = Flags(analysis), waiting.free_name(unit, "active")
    for function in (each for each in functions if not is_kernel(each)):
        is_told = any(map(flags.is_taken_by, analysis.calls.definitions(function)))
        if is_told and not add_parameter(unit, function, flag):
            message = "Idle threads must call this function, but a macro hides its parameters."
            unit.report(waiting.DIVERGENT_BARRIER, site_in(unit, function.node), message)
    written: dict[object, list[Edit]] = {}  # a macro may define several functions with one text
    for function in (each for each in functions if each.is_definition):
        edits = _edits_of(unit, flags, function)
        body = function.body
        text = body.spellings[-1:] if body else []
        if written.setdefault(tuple(text) or function, edits) != edits:
            message = "The functions that this macro defines must each be rewritten in another way."
            unit.report(waiting.DIVERGENT_BARRIER, site_in(unit, function.node), message)
    for edits in written.values():
        for start, end, pieces in edits:
            unit.replace(start, end, pieces)
            unit.include("xlate/activity.hpp", for_offset=start)


def _edits_of(unit: Unit, flags: Flags, function: Declaration) -> list[Edit]:
    analysis = analysis_of(unit)
    skips, is_told = analysis.skips.of(function), flags.is_taken_by(function)
    meetings = analysis.skips.meetings(function) if is_told else [e.collective for e in skips]
    if not meetings:
        return []
    for pair in pairs_across_arms(analysis, function):
        if not pair.is_of_barriers:
            waiting.report_pair(unit, pair, _ONE_BY_ONE)
    barriers = [each for each in meetings if each.is_barrier]
    obstacle = None
    # If the shuffles are in the way, the barriers alone may still be put right.
    for chosen in (
        dict.fromkeys(map(tuple, (meetings, barriers))) if barriers else [tuple(meetings)]
    ):
        own = [each for each in skips if each.collective in chosen]
        try:
            predication = Predication(unit, flags, function, list(chosen), own)
            edits = predication.edits()
            _require_same_order(analysis, function, predication)
        except UnsafeError as error:
            obstacle = error
            continue
        if obstacle:
            _warn_of_shuffles(unit, meetings, skips, obstacle)
        if own:
            message = (
                "Under SYCL all work-items must reach each barrier and shuffle together, so those "
                "that would skip one from here stay on, and are kept idle."
            )
            unit.report(
                waiting.THREADS_KEPT, min(site_in(unit, each.cause) for each in own), message
            )
        return edits
    assert obstacle
    _warn_of_shuffles(unit, meetings, skips, obstacle)
    _report_barriers(unit, barriers, skips, obstacle)
    if is_told and not barriers and has_deduced_result(function):
        message = f"Idle threads must call this function, but cannot, since {obstacle}."
        unit.report(waiting.DIVERGENT_SHUFFLE, site_in(unit, function.node), message)
    span = unit.model.span_of(function.body) if function.body and is_told else None
    result = " {}" * any(each.children for each in returns_of(function))
    leave = f"{{ if (!{waiting.free_name(unit, 'active')}) return{result};"
    return [Edit(span.start, span.start + 1, (leave,))] if span else []


def _require_same_order(analysis: Analysis, function: Declaration, done: Predication) -> None:
    """Threads that wait to rejoin the others do later what CUDA has them do first."""
    for pair in pairs_across_arms(analysis, function):
        is_merged = any(each.holds(pair.branch) for each in done.merged)
        if pair.is_of_barriers and pair.way.may_split(BLOCK) and not is_merged:
            raise UnsafeError("each arm of a branch has barriers, which cannot be paired up")
    causes = {e.cause for e in analysis.skips.of(function) if e.collective.is_barrier}
    for cause in sorted(done.reordering, key=lambda each: each.start):
        if any(are_opposed(cause, each) for each in causes):
            raise UnsafeError("the threads that skip it wait at another barrier")
        if late := overtaking(analysis, function, cause):
            used = f"`{late.region}` (line {line_of(late.node)})"
            raise UnsafeError(f"the threads that skip it go on to use {used} before it opens")


def _report_barriers(
    unit: Unit, barriers: list[Collective], skips: list[Skip], obstacle: UnsafeError
) -> None:
    own = [each for each in reversed(skips) if each.collective.is_barrier]
    causes = {each.cause: each.collective.node for each in own}
    causes = causes or {each.node: each.node for each in barriers[:1]}
    for cause in sorted(causes, key=lambda each: each.start)[:1]:
        is_return = cause.kind == "return_statement"
        message = (
            f"Some threads may {'return here and ' * is_return}skip the barrier on line "
            f"{line_of(causes[cause])}, which SYCL does not allow. They cannot be kept idle, since "
            f"{obstacle}. Keep a flag, and let every thread reach the barrier."
        )
        code = waiting.RETURN_BEFORE_BARRIER if is_return else waiting.DIVERGENT_BARRIER
        unit.report(code, site_in(unit, cause), message)


def _warn_of_shuffles(
    unit: Unit, meetings: list[Collective], skips: list[Skip], obstacle: UnsafeError
) -> None:
    """They are left to the device. With no sign against it, a full mask is taken at its word."""
    doubtful = {e.collective for e in skips} - {e.collective for e in skips if e.is_sure}
    for each in [e for e in meetings if not e.is_barrier and e not in doubtful][:1]:
        message = (
            "Only some lanes of a warp may reach this shuffle or vote. The others cannot be kept "
            f"idle, since {obstacle}. {PARTIAL_ADVICE}"
        )
        unit.report(PARTIAL_SUB_GROUP, site_in(unit, each.node), message)
