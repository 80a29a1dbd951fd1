"""Prepares a kernel's barriers, and has it take turns where its threads could not all go on."""

from collections.abc import Iterator
from typing import NamedTuple

from translator.analysis.control import JUMPS, LOOPS, code_of, guards_of, passes
from translator.analysis.variation import WARP, Variation, combined
from translator.frontend.lexer import skip_space
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.declarations import Declaration, function_around
from translator.model.expressions import arguments_of, object_of, template_arguments_of
from translator.model.syntax import Node
from translator.rules.common.partial_barriers import (
    PARTIAL_BARRIER,
    TAKES_TURNS,
    Scheduling,
    scans_with_barriers,
)
from translator.rules.common.partial_barriers.meetings import (
    Kind,
    Meeting,
    Meetings,
    has_block_state,
    kind_of,
)
from translator.rules.common.partial_barriers.turns import ObstacleError, Turns
from translator.rules.common.waiting import analysis_of
from translator.rules.unit import Unit, per_unit

_WIDER_SCOPES = frozenset({"thread_scope_device", "thread_scope_system"})


class Plan(NamedTuple):
    kernel: Declaration
    first_wait: Node | None  # the first that needs turns
    turns: Turns | ObstacleError | None

    @property
    def pausing(self) -> list[Declaration]:
        """The functions that are rewritten to take turns."""
        return [self.kernel, *self.turns.helpers.values()] if isinstance(self.turns, Turns) else []


@per_unit
def plans(unit: Unit, scheduling: Scheduling) -> list[Plan]:
    """For each kernel that has to be changed."""
    meetings, found = _meetings(unit), []
    for kernel in unit.model.declared_with(["__global__"]):
        if not kernel.is_definition or not (body := kernel.body):
            continue
        own = meetings.of(kernel)
        waits = {
            each.node: _how_it_varies(unit, each, kind_of(own))
            for each in own
            if each.kind & Kind.PARTIAL
        }
        sure = [node for node, way in waits.items() if way.splits(scheduling.lanes)]
        possible = sure or [node for node, way in waits.items() if way.may_split(scheduling.lanes)]
        turns = _turns(unit, scheduling, kernel, body, own) if possible else None
        if sure or isinstance(turns, Turns):
            found.append(Plan(kernel, possible[0], turns))
        elif kind_of(own) & Kind.IN_BLOCK_STATE or (
            meetings.is_open(kernel) and _program_has_one(unit)
        ):
            found.append(Plan(kernel, None, None))
    return found


def translate_barriers(unit: Unit, scheduling: Scheduling) -> None:
    for kernel, wait, turns in plans(unit, scheduling):
        brace = kernel.body and unit.model.span_of(kernel.body)
        if not brace:
            message = (
                "A macro defines this kernel, so its barriers cannot be prepared. Write it out."
            )
            unit.report(PARTIAL_BARRIER, kernel.node.site, message)
            continue
        takes_turns = isinstance(turns, Turns)
        first = skip_space(unit.scan.statements, brace.start + 1)
        new_line = unit.line_break_at(brace.start) + unit.source.indent_at(first)
        call = f"xlate::ptx::prepare_barriers({'true' * takes_turns});"
        unit.insert(brace.start + 1, new_line + call)
        unit.include(f"xlate/{'turns' if takes_turns else 'phases'}.h", for_offset=brace.start)
        if wait and isinstance(turns, Turns):
            turns.apply()
            message = f"{scheduling.reason}, so this kernel pauses at each wait, to let others run."
            unit.report(TAKES_TURNS, wait.site, message)
        elif wait:
            message = (
                f"{scheduling.reason}, so this wait may never end. The kernel cannot take turns, "
                f"since {turns}. Make each wait a statement of the kernel, or use __syncthreads()."
            )
            unit.report(PARTIAL_BARRIER, wait.site, message)
    _report_other_units(unit)
    _report_wider_scopes(unit)


@per_unit
def _meetings(unit: Unit) -> Meetings:
    return Meetings(analysis_of(unit))


def _program_has_one(unit: Unit) -> bool:
    return any(has_block_state(unit.context.model_files.of(e)) for e in scans_with_barriers(unit))


def _turns(
    unit: Unit, scheduling: Scheduling, kernel: Declaration, body: Node, meetings: list[Meeting]
) -> Turns | ObstacleError:
    """Every thread must come to the turns, so they begin before any can leave."""
    waits = [each.node for each in meetings if each.kind & Kind.PARTIAL]
    leaves = [e for e in code_of(kernel, "return_statement") if not _of_guards(unit, e).is_uniform]
    first = next(e for e in body.children if any(map(e.holds, (*waits, *leaves))))
    try:
        for each in _innermost([e for e in meetings if e.kind & Kind.POLLING]):
            if any(analysis_of(unit).uniformity.of(e).splits(WARP) for e in _operands(each)):
                raise ObstacleError("the lanes of a warp poll different barriers")
        return Turns(unit, body, first, meetings, with_helpers=scheduling.helpers_pause)
    except ObstacleError as obstacle:
        return obstacle


def _how_it_varies(unit: Unit, wait: Meeting, kinds: Kind) -> Variation:
    """Whether a thread waits there, and for what. `kinds` are those of the whole kernel."""
    function = function_around(wait.node)
    jumps = (e for e in (code_of(function, *JUMPS) if function else ()) if passes(e, wait.node))
    ways = [_of_guards(unit, each) for each in (wait.node, *jumps)]
    if wait.inner and wait.node.kind not in LOOPS:
        ways += (
            _how_it_varies(unit, each, kinds) for each in wait.inner if each.kind & Kind.PARTIAL
        )
    elif kinds & ~(Kind.NAMED | Kind.BLOCK | Kind.FIXED):
        # Where threads may arrive and go on, one barrier may have to wait for another.
        operands = (e for each in wait.inner or [wait] for e in _operands(each))
        ways += map(analysis_of(unit).uniformity.of, operands)
    return combined(ways)


def _of_guards(unit: Unit, node: Node) -> Variation:
    return combined(map(analysis_of(unit).uniformity.of_guard, guards_of(node)))


def _innermost(meetings: list[Meeting]) -> Iterator[Meeting]:
    for each in meetings:
        yield from _innermost(list(each.inner)) if each.inner else [each]


def _operands(meeting: Meeting) -> list[Node]:
    """Those that say which barrier is meant."""
    node = meeting.node
    if node.kind == "gnu_asm_expression":
        inputs = node.find("gnu_asm_input_operand")[:1]
        return list(filter(None, (each.child("value") for each in inputs)))
    subject = object_of(node)
    if subject:  # a block has one pipeline object for each thread, but they wait as one
        return [each for e in subject.find("subscript_argument_list") for each in e.children]
    return arguments_of(node)[:1]


def _report_other_units(unit: Unit) -> None:
    """Kernels are followed into the files in their sight, and not into other units."""
    if suffix_of(unit.path) not in UNIT_SUFFIXES:
        return
    model = unit.model
    for function in model.declared_with(["__device__"]):
        others = model.declarations_of(function) if function.is_definition else []
        is_shared = isinstance(others, list) and any(e.file is not model.file for e in others)
        if is_shared and not function.template and not model.callers(function):
            for each in _meetings(unit).of(function):
                if each.kind & Kind.IN_BLOCK_STATE:
                    message = (
                        f"A kernel of another unit may call `{function.name}`, and has to prepare "
                        "this barrier. Define the function in its header, and convert again."
                    )
                    unit.report(PARTIAL_BARRIER, each.node.site, message)


def _report_wider_scopes(unit: Unit) -> None:
    """One in shared memory serves its block alone, whatever scope it is given."""
    model = unit.model
    named = (e for e in model.outside_uses(["barrier"]) if model.outside_name(e) == "cuda::barrier")
    wide = [
        each
        for each in named
        if any(e.words & _WIDER_SCOPES for e in template_arguments_of(each)[:1])
    ]
    shared = [each.statement for each in model.declared_with(["__shared__"])] if wide else []
    if not any(statement.holds(each) for statement in shared for each in wide):
        for each in wide:
            message = (
                "This barrier may serve several blocks, and only those within one are translated. "
                "End the kernel where they meet, or count their arrivals with cuda::atomic."
            )
            unit.report(PARTIAL_BARRIER, each.site, message)
