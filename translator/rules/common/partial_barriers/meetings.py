"""Finds where a function's threads meet, and whether a wait is the last thing that it does."""

from collections.abc import Iterable
from enum import Flag, auto
from typing import NamedTuple

from translator.analysis.calls import default_constructions
from translator.analysis.control import LOOPS, code_of
from translator.analysis.program import Analysis
from translator.model.calls import CONSTRUCTIONS, OPERATIONS
from translator.model.declarations import Declaration, declaration_of, declared_by
from translator.model.expressions import arguments_of, callee_name, callee_of, object_of, uncast
from translator.model.files import File
from translator.model.syntax import Node
from translator.model.types import Type, innermost
from translator.model.unknown import Unknown, options_of
from translator.rules.ptx.assembly import Instruction
from translator.rules.ptx.shorthands import barrier_number
from translator.rules.ptx.statements import instructions_of, statements_in

_PASSED_THROUGH = frozenset(
    {"expression_statement", "else_clause", "return_statement", "parenthesized_expression"}
)


class Kind(Flag):
    NAMED = auto()  # waits at a barrier with a number and a count
    ARRIVAL = auto()  # arrives at one, and goes on
    POLL = auto()  # asks whether an mbarrier's phase is over; a loop around it is the wait
    POLLING = auto()  # such a loop
    OBJECT = auto()  # a method of cuda::barrier or cuda::pipeline that waits
    BLOCK = auto()  # the barrier of the whole block
    FIXED = auto()  # with any of those: the wait cannot be put off until the statement is over

    PARTIAL = NAMED | POLL | POLLING | OBJECT
    IN_BLOCK_STATE = NAMED | ARRIVAL | POLL | POLLING


class Meeting(NamedTuple):
    node: Node  # an asm expression, a call, or a polling loop
    kind: Kind
    inner: tuple["Meeting", ...] = ()  # those of the functions that it calls


_BUILT_INS = {
    "__barrier_sync": Kind.NAMED,
    "__barrier_sync_count": Kind.NAMED,
    **{f"__mbarrier_{a}_wait{b}": Kind.POLL for a in ("test", "try") for b in ("", "_parity")},
}
_BARRIER_WAITS = frozenset({"wait", "wait_parity", "arrive_and_wait"})
_PIPELINE_WAITS = frozenset({"producer_acquire", "consumer_wait"})
_GROUP_WAITS = frozenset({"wait", "wait_prior", "make_pipeline"})
_HIDDEN_CALLS = (*CONSTRUCTIONS, *OPERATIONS)


def has_block_state(file: File) -> bool:
    """Whether the file's PTX has a barrier that a kernel must prepare."""
    return any(
        _of_statement(each) & Kind.IN_BLOCK_STATE for _, each, _ in statements_in(file).values()
    )


def _of_statement(instructions: list[Instruction]) -> Kind:
    kind = Kind(0)
    for each in instructions:
        if kind & (Kind.NAMED | Kind.BLOCK) and each.mnemonic != "}":
            kind |= Kind.FIXED
        kind |= _of_instruction(each)
        if kind & Kind.POLL and each.opcode == "bra":
            kind = kind & ~Kind.POLL | Kind.POLLING
        if kind & (Kind.POLL | Kind.POLLING) and each.opcode in ("ld", "st", "atom", "red"):
            kind |= Kind.FIXED
    return kind


def _of_instruction(instruction: Instruction) -> Kind:
    modifiers = set(instruction.modifiers)
    if instruction.opcode == "mbarrier":
        return Kind.POLL if modifiers & {"test_wait", "try_wait"} else Kind(0)
    if not barrier_number(instruction):
        return Kind(0)
    if "arrive" in modifiers:
        return Kind.ARRIVAL
    is_vote = "red" in modifiers
    kind = Kind.NAMED if len(instruction.operands) > 1 + 2 * is_vote else Kind.BLOCK
    return kind | Kind.FIXED if is_vote else kind


def kind_of(meetings: Iterable[Meeting]) -> Kind:
    kind = Kind(0)
    for each in meetings:
        kind |= each.kind
    return kind


def is_last(node: Node, top: Node) -> bool:
    """Whether nothing more runs in `top` once the node has."""
    while node is not top and (outer := node.parent):
        if outer.kind in ("compound_statement", "case_statement"):
            following = outer.children[outer.children.index(node) + 1 :]
            switch = outer.around("switch_statement", *LOOPS)
            if following and following[0].kind == "break_statement":
                if not switch or switch.kind in LOOPS or not top.holds(switch):
                    return False
                outer = switch
            elif following:
                return False
        elif outer.kind in ("if_statement", "switch_statement"):
            if node is outer.child("condition"):
                return False
        elif outer.kind not in _PASSED_THROUGH and not _runs_once(outer):
            return False
        node = outer
    return True


def _runs_once(loop: Node) -> bool:
    condition = loop.child("condition") if loop.kind == "do_statement" else None
    return condition is not None and uncast(condition).text in ("0", "false")


class Meetings:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._model = analysis, analysis.model
        self._found: dict[Declaration, list[Meeting]] = {}
        self._open: set[Declaration] = set()  # those that call what a template is given

    def of(self, function: Declaration) -> list[Meeting]:
        """In order. Those of its lambdas count where the lambdas are called or passed on."""
        if function not in self._found:
            self._found[function] = []  # a recursion sees none
            nodes = code_of(function, "call_expression", "gnu_asm_expression", *_HIDDEN_CALLS)
            nodes += (each.node for each in default_constructions(function))
            found = filter(
                None, (self._at(function, e) for e in sorted(nodes, key=lambda e: e.start))
            )
            self._found[function] = list(map(_with_its_loop, found))
        return self._found[function]

    def is_open(self, function: Declaration) -> bool:
        self.of(function)
        return function in self._open

    def _at(self, function: Declaration, node: Node) -> Meeting | None:
        if node.kind == "gnu_asm_expression":
            kind = _of_statement(instructions_of(node))
            return Meeting(node, kind) if kind else None
        callees = self._targets(node)
        if not callees and node.kind == "call_expression":
            if kind := self._of_outside_call(function, node):
                return Meeting(node, kind)
            if self._may_be_given(node):
                self._open.add(function)
        kind, inner = Kind(0), list[Meeting]()
        passed = [declaration_of(e) for e in arguments_of(node) if e.kind == "lambda_expression"]
        for callee in (*callees, *filter(None, passed)):
            if self.is_open(callee):
                self._open.add(function)
            for each in self.of(callee):
                inner.append(each)
                kind |= _seen_from_caller(
                    each, callee, is_plain=node.kind == "call_expression" and callee not in passed
                )
        return Meeting(node, kind, tuple(inner)) if inner else None

    def _targets(self, node: Node) -> list[Declaration]:
        calls = self._analysis.calls
        if node.kind != "identifier":
            return calls.targets(node)
        variable = declared_by(node)
        return list(calls.default_constructors(variable)) if variable else []

    def _may_be_given(self, call: Node) -> bool:
        """Whether it calls something of a template's, which may be anything."""
        found, called = self._model.callees(call), callee_of(call)
        is_dependent = isinstance(found, Unknown) and found.is_dependent
        return is_dependent and not (called and self._model.is_type(called))

    def _of_outside_call(self, function: Declaration, call: Node) -> Kind:
        name, subject = callee_name(call), object_of(call)
        if not subject and name in _BUILT_INS:
            return _BUILT_INS[name]
        group = subject or next(iter(arguments_of(call)), None)
        types = options_of(innermost(self._model.type_of(group))) if group else ()
        names = {each.name.rpartition("::")[2] for each in types}
        if subject and name in _PIPELINE_WAITS:
            return Kind(0) if self._is_one_threads(subject, types) else Kind.OBJECT
        if subject and name in _BARRIER_WAITS and names <= {"barrier"}:
            return Kind.OBJECT if names or name != "wait" else Kind(0)
        if name == "__syncthreads" or (name == "sync" and names == {"thread_block"}):
            return Kind.BLOCK
        holds_one = name in _GROUP_WAITS and "thread_block" in names
        is_barrier = holds_one or call in self._analysis.collectives.barriers(function)
        return Kind.BLOCK | Kind.FIXED if is_barrier else Kind(0)

    def _is_one_threads(self, pipeline: Node, types: tuple[Type, ...]) -> bool:
        if types:
            return all(str(each).endswith("thread_scope_thread>") for each in types)
        found = self._model.resolve(uncast(pipeline))
        made = [] if isinstance(found, Unknown) else [each.initial for each in found]
        return any(e and callee_of(e) and e.text.replace(" ", "").endswith("()") for e in made)


def _with_its_loop(meeting: Meeting) -> Meeting:
    """A loop that does nothing but poll is one wait."""
    loops = (e for e in meeting.node.ancestors() if e.kind in LOOPS and not _runs_once(e))
    loop = next(loops, None) if meeting.kind & Kind.POLL else None
    if not loop:
        return meeting
    targets = (each.child("left") for each in loop.find("assignment_expression"))
    calls = (callee_name(each) for each in loop.find("call_expression") if each is not meeting.node)
    is_idle = (loop.kind != "for_statement" or not loop.child("update")) and all(
        each and each.kind == "identifier" for each in targets
    )
    if not is_idle or not set(calls) <= {"__nanosleep", "__cvta_generic_to_shared"}:
        return meeting._replace(kind=meeting.kind | Kind.FIXED)
    return Meeting(loop, meeting.kind & ~Kind.POLL | Kind.POLLING, (meeting,))


def _seen_from_caller(meeting: Meeting, callee: Declaration, *, is_plain: bool) -> Kind:
    kind, body = meeting.kind, callee.body
    can_wait_later = is_plain and not kind & (Kind.OBJECT | Kind.BLOCK)
    if kind & (Kind.NAMED | Kind.POLLING):
        can_wait_later = can_wait_later and body is not None and is_last(meeting.node, body)
    return kind if can_wait_later or kind is Kind.ARRIVAL else kind | Kind.FIXED
