"""Loops that wait for another thread of the same block, which lockstep may never let run."""

from __future__ import annotations

from collections.abc import Iterator
from math import gcd
from typing import TYPE_CHECKING

from translator.core.findings import Code, Severity
from translator.frontend.patterns import regex
from translator.frontend.syntax import callee_of, child, holds, object_of, text_of, unwrapped
from translator.rules.lockstep import POLLING_WORD
from translator.rules.lockstep.analysis import Analysis
from translator.rules.lockstep.function import Function, Write, overlap
from translator.rules.lockstep.links import origins
from translator.rules.lockstep.nodes import LOOPS, Guard, guards_of
from translator.rules.lockstep.polling import Loop, Poll
from translator.rules.lockstep.variation import UNIFORM, Variation, combined

if TYPE_CHECKING:
    from tree_sitter import Node

SPIN_IN_WAVEFRONT = Code(
    "spin-in-wavefront",
    Severity.WARNING,
    "A thread waits for another that may be unable to run meanwhile.",
)

_OPEN_LOOP = regex(r"\bwhile\b|;\s*\)")
_DEVICE_WORDS = frozenset(
    {"__global__", "__device__", "threadIdx", "atomicCAS", "atomicExch", "atomicOr"}
)


def check(analysis: Analysis) -> None:
    program = analysis.program
    polling = program.scan.words_like(POLLING_WORD)
    for function in program.functions_using(["while", "for"] if polling else []):
        if not _OPEN_LOOP.search(program.code, *function.scope.body):
            continue
        if function.words.isdisjoint(_DEVICE_WORDS):
            continue
        for loop in function.syntax.nodes(*LOOPS):
            for poll in Loop(analysis, function, loop).polls():
                if (_check_lock if poll.takes_lock else _check_flag)(
                    analysis, function, loop, poll
                ):
                    break


def check_atomic_waits(analysis: Analysis) -> None:
    """`flag.wait(old)` is such a loop, on a target that cannot put a thread to sleep."""
    for function in analysis.program.functions_using(["wait"]):
        for call in function.calls:
            flag = object_of(call)
            if not flag or callee_of(call) != "wait" or not _is_blocks_own(function, flag):
                continue
            if analysis.diverges(way := _waiters(analysis, function, call)):
                message = (
                    f"This waits for another thread of the block to change `{text_of(flag)}`. "
                    f"{analysis.who_shares(way)}, so if the waiting thread goes first, it waits "
                    "for ever. Use __syncthreads() between the store and the load."
                )
                analysis.report(SPIN_IN_WAVEFRONT, call, message)


def _is_blocks_own(function: Function, flag: Node) -> bool:
    """Whether it is an atomic that no other block, and not the host, is meant to change."""
    spelled = " ".join(each.spelled for each in origins(function, flag))
    wakers = (each for each in function.calls if callee_of(each).startswith("notify_"))
    return "atomic" in spelled and (
        "__shared__" in spelled
        or "thread_scope_block" in spelled
        or any(text_of(object_of(each)) == text_of(flag) for each in wakers)
    )


def _check_lock(analysis: Analysis, function: Function, loop: Node, poll: Poll) -> bool:
    way = Variation(_rivals_apart(analysis, function, poll.node, frozenset()))
    if not analysis.diverges(way):
        return False
    analysis.report(
        SPIN_IN_WAVEFRONT,
        loop,
        f"This loop waits for the lock `{text_of(poll.place)}`, which another thread of the block "
        f"may hold. {analysis.who_shares(way)}, "
        "so the holder cannot leave the loop to release it. Take the "
        "lock in one thread of each block, or use atomics that need no lock.",
    )
    return True


def _rivals_apart(
    analysis: Analysis, function: Function, node: Node, seen: frozenset[Function]
) -> int:
    """How far apart the threads that reach a node are; 0 if just one of each block does."""
    distances = [
        way.repeats
        for test in _equalities(function, node)
        if (way := analysis.variation(function, test[0])).counts and way.run == 1
    ]
    if distances:
        return 0 if 0 in distances else max(distances)
    calls = [] if function in seen or function.is_kernel else analysis.program.calls_of(function)
    return (
        gcd(*(_rivals_apart(analysis, *call, seen | {function}) for call in calls)) if calls else 1
    )


def _equalities(function: Function, node: Node) -> Iterator[tuple[Node, int | None]]:
    """Each `x == value` that is known to hold at a node."""
    tests = [(g.condition, g.arm == child(g.statement, "consequence")) for g in guards_of(node)]
    for leave in function.syntax.nodes("return_statement"):
        guards = guards_of(leave)
        if len(guards) == 1 and guards[0].statement.end_byte <= node.start_byte:
            tests.append((guards[0].condition, False))
    while tests:
        test, is_true = tests.pop()
        test = unwrapped(test)
        operator = text_of(child(test, "operator"))
        left, right = child(test, "left"), child(test, "right")
        if left and right and operator == ("&&" if is_true else "||"):
            tests += [(left, is_true), (right, is_true)]
        elif left and right and operator == ("==" if is_true else "!="):
            yield left, function.program.number(right)
            yield right, function.program.number(left)
        elif left and operator == ">" and not is_true and text_of(right) == "0":
            yield left, 0
        elif operator == "!" and (inner := child(test, "argument")):
            tests.append((inner, not is_true))
        elif not is_true:
            yield test, 0
        elif (flag := function.variable(test)) and flag.initial and flag.start < test.start_byte:
            tests += [(flag.initial, True)] if not holds(flag.initial, test) else []


def _check_flag(analysis: Analysis, function: Function, loop: Node, poll: Poll) -> bool:
    memory = function.memory_of(poll.place)
    setters = [
        write
        for write in function.writes
        if memory
        and overlap(function.memory_of(write.place) or "?", memory)
        and not analysis.has_barrier_between(function, write.node, loop)
        and not analysis.has_barrier_between(function, loop, write.node)
    ]
    is_shared = function.is_shared(poll.place)
    ways = [_setter_apart(analysis, function, loop, poll, each, is_shared) for each in setters]
    if is_shared and not setters:
        # It is set out of sight, but only this block can set it.
        ways = [_waiters(analysis, function, loop)]
    way = next(filter(analysis.diverges, ways), None)
    if way:
        analysis.report(
            SPIN_IN_WAVEFRONT,
            loop,
            f"This loop waits for another thread of the block to set `{memory}`. "
            f"{analysis.who_shares(way)}"
            ", so if the waiting thread goes first, it waits for ever. Use __syncthreads() between "
            "the store and the load.",
        )
    return bool(way)


def _waiters(analysis: Analysis, function: Function, loop: Node) -> Variation:
    calls = [] if function.is_kernel else analysis.program.calls_of(function)
    places = [(function, loop), *calls]
    return _coarsest(
        [analysis.variation(f, g.condition) for f, node in places for g in guards_of(node)]
    )


def _coarsest(ways: list[Variation]) -> Variation:
    return max(ways, key=lambda way: way.run, default=UNIFORM)


def _setter_apart(
    analysis: Analysis, function: Function, loop: Node, poll: Poll, setter: Write, is_shared: bool
) -> Variation:
    """How the waiting threads are told from those that set the flag, if they can block them."""

    def ways(guards: list[Guard]) -> list[Variation]:
        return [analysis.variation(function, guard.condition) for guard in guards]

    waiting, setting = guards_of(loop), guards_of(setter.node)
    only_waiting = [guard for guard in waiting if guard not in setting]
    only_setting = [guard for guard in setting if guard not in waiting]
    opposed = [g for g in only_waiting if any(g.statement == o.statement for o in only_setting)]
    if by_number := _numbered_threads(analysis, function, loop, setter.node):
        is_other_block = not is_shared and combined(ways(only_waiting + only_setting)).by_block
        return UNIFORM if is_other_block else by_number
    if opposed:
        return combined(ways(opposed))
    comes_later = setter.node.start_byte >= loop.end_byte
    polled, written = (analysis.variation(function, each) for each in (poll.place, setter.place))
    if comes_later and polled.run and written.run and text_of(poll.place) != text_of(setter.place):
        return written  # each waits for the results of others, then gives its own
    if (
        comes_later
        and is_shared
        and (turn := analysis.variation(function, child(loop, "condition"))).run
    ):
        return turn
    waiters, setters = ways(only_waiting), ways(only_setting)
    same_threads = {text_of(g.condition) for g in only_waiting} == {
        text_of(g.condition) for g in only_setting
    }
    if same_threads or not _coarsest(setters).run or not _coarsest(waiters).run:
        return UNIFORM
    return (
        _coarsest(waiters + setters)
        if is_shared or not combined(waiters + setters).by_block
        else UNIFORM
    )


def _numbered_threads(
    analysis: Analysis, function: Function, loop: Node, setter: Node
) -> Variation | None:
    """For a waiter and a setter that are picked by number, as in `if (threadIdx.x == 32)`."""
    threads = []
    for node in (loop, setter):
        firsts = [
            way.run * number
            for index, number in _equalities(function, node)
            if number is not None
            and (way := analysis.variation(function, index)).counts
            and not way.repeats
        ]
        if not firsts:
            return None
        threads.append(max(firsts))
    differing_bits = threads[0] ^ threads[1]
    return Variation(1 << differing_bits.bit_length() >> 1)
