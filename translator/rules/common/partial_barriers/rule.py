"""Prepares a kernel's barriers, and has it take turns where its threads could not all go on."""

from collections.abc import Iterator
from typing import NamedTuple

from translator.analysis.variation import WARP
from translator.frontend.lexer import skip_space
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.declarations import FUNCTIONS, Declaration
from translator.model.expressions import arguments_of, object_of
from translator.model.syntax import Node
from translator.rules.common.partial_barriers import (
    PARTIAL_BARRIER,
    TAKES_TURNS,
    Scheduling,
    scans_with_barriers,
)
from translator.rules.common.partial_barriers.meetings import (
    LOOPS,
    Kind,
    Meeting,
    Meetings,
    kind_of,
    meetings_in_ptx,
)
from translator.rules.common.partial_barriers.turns import ObstacleError, Turns
from translator.rules.common.waiting import analysis_of
from translator.rules.ptx.layout import indent_at
from translator.rules.unit import Unit, per_unit

_BRANCHES = ("if_statement", "switch_statement", "conditional_expression", *LOOPS)


class Plan(NamedTuple):
    kernel: Declaration
    first_wait: Node | None  # the first that needs turns
    turns: Turns | ObstacleError | None

    @property
    def takes_turns(self) -> bool:
        return isinstance(self.turns, Turns)


@per_unit
def plans(unit: Unit, scheduling: Scheduling) -> list[Plan]:
    """For each kernel that has to be changed."""
    meetings, found = _meetings(unit), []
    for kernel in unit.model.declared_with(["__global__"]):
        if not kernel.is_definition or not (body := kernel.body):
            continue
        own = meetings.of(kernel)
        wait = _first_held_up(unit, scheduling, body, own)
        if wait:
            found.append(Plan(kernel, wait, _turns(unit, body, own)))
        elif kind_of(own) & Kind.IN_BLOCK_STATE or (meetings.is_open(kernel) and _has_named(unit)):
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
        new_line = unit.line_break_at(brace.start) + indent_at(unit, first)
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


@per_unit
def _meetings(unit: Unit) -> Meetings:
    return Meetings(unit.model)


def _has_named(unit: Unit) -> bool:
    kinds = (kind for scan in scans_with_barriers(unit) for kind in meetings_in_ptx(scan).values())
    return any(each & Kind.IN_BLOCK_STATE for each in kinds)


def _turns(unit: Unit, body: Node, meetings: list[Meeting]) -> Turns | ObstacleError:
    """Every thread must come to the turns, so they begin before any can leave."""
    waits = [each.node for each in meetings if each.kind & Kind.PARTIAL]
    leaves = [each for each in _returns(body) if _is_decided(unit, Scheduling(0, ""), each)]
    first = next(e for e in body.children if any(map(e.holds, (*waits, *leaves))))
    try:
        for each in _innermost([e for e in meetings if e.kind & Kind.POLLING]):
            if any(analysis_of(unit).uniformity.of(e).splits(WARP) for e in _operands(each)):
                raise ObstacleError("the lanes of a warp poll different barriers")
        return Turns(unit, body, first, meetings)
    except ObstacleError as obstacle:
        return obstacle


def _first_held_up(
    unit: Unit, scheduling: Scheduling, body: Node, meetings: list[Meeting]
) -> Node | None:
    """A wait that only some threads make, or at which they wait for different things."""
    kinds = kind_of(meetings)
    can_chain = bool(kinds & (Kind.ARRIVAL | Kind.POLL | Kind.POLLING | Kind.OBJECT))

    def is_held_up(meeting: Meeting, top: Node) -> bool:
        jumps = (*_returns(top), *top.find("break_statement", "continue_statement"))
        skips = (each for each in jumps if _may_skip(each, meeting.node))
        if any(_is_decided(unit, scheduling, e) for e in (meeting.node, *skips)):
            return True
        if not meeting.inner:
            operands = _operands(meeting) if can_chain else []
            return any(
                scheduling.parts(analysis_of(unit).uniformity.of(each).run) for each in operands
            )
        if meeting.node.kind in LOOPS:  # the loop's own condition is the poll
            operands = [each for inner in meeting.inner for each in _operands(inner)]
            return any(
                scheduling.parts(analysis_of(unit).uniformity.of(each).run) for each in operands
            )
        return any(
            is_held_up(each, _body_around(each.node))
            for each in meeting.inner
            if each.kind & Kind.PARTIAL
        )

    waits = (each for each in meetings if each.kind & Kind.PARTIAL)
    return next((each.node for each in waits if is_held_up(each, body)), None)


def _body_around(node: Node) -> Node:
    function = node.around(*FUNCTIONS)
    return (function and function.child("body")) or node


def _returns(body: Node) -> list[Node]:
    return [each for each in body.find("return_statement") if _body_around(each) is body]


def _may_skip(jump: Node, wait: Node) -> bool:
    loop = jump.around(*LOOPS, *["switch_statement"] * (jump.kind == "break_statement"))
    if loop and loop.holds(wait):
        return loop is not wait
    return jump.kind == "return_statement" and jump.start < wait.start


def _is_decided(unit: Unit, scheduling: Scheduling, node: Node) -> bool:
    """Whether a branch or a loop around it parts threads that run together."""
    for outer in node.ancestors():
        if outer.kind in FUNCTIONS:
            break
        condition = outer.child("condition") if outer.kind in _BRANCHES else None
        if (
            condition
            and not condition.holds(node)
            and scheduling.parts(analysis_of(unit).uniformity.of(condition).run)
        ):
            return True
    return False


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
